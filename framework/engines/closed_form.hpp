#pragma once

#include "core/engine.hpp"

namespace solver {

// Asks the plugin's own theorem.
const Engine& closed_form_engine();

}  // namespace solver
