#pragma once

#include "core/engine.hpp"

namespace solver {

// Depth-first search of every position that can follow, remembering each.
const Engine& minimax_engine();

}  // namespace solver
