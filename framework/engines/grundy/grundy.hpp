#pragma once

#include "core/engine.hpp"

namespace solver {

// The Sprague-Grundy theorem: a sum's value is the XOR of its parts' values.
const Engine& grundy_engine();

}  // namespace solver
