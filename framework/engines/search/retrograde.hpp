#pragma once

#include "core/engine.hpp"

namespace solver {

// Works backwards from the final positions of the explicit graph, so cycles give draws.
const Engine& retrograde_engine();

}  // namespace solver
