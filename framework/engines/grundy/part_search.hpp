#pragma once

#include "core/engine.hpp"

namespace solver {

// The grundy engine on a game that splits into parts, in normal play.
std::unique_ptr<Solution> solve_parts(const Problem& problem, Budget& budget);

}  // namespace solver
