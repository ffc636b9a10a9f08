#pragma once

#include "core/engine.hpp"

// The grundy engine on the heaps of a subtraction game, in normal play.
namespace solver {

Offer offer_subtraction_sum(const Problem& problem, Budget& budget);
std::unique_ptr<Solution> solve_subtraction_sum(const Problem& problem, Budget& budget);

}  // namespace solver
