#pragma once

#include "teach/adviser.hpp"
#include "teach/blocks.hpp"

// Explaining a position from its options, which suits every game.
namespace solver::teach {

// The rule that gives the outcome, and a table of the moves with the replies to those that lose.
void explain_options(Blocks& out, Adviser& adviser, PositionView position, const Survey& survey,
                     const Option& best);

// The Grundy value as the mex of the options' values, if they have values.
void explain_mex(Blocks& out, Adviser& adviser, PositionView position, const Survey& survey);

// The moves from best to worst: by outcome, then the strategy's own move, then by cost.
std::vector<const RatedOption*> ranked(const Survey& survey, const Option& best);

}  // namespace solver::teach
