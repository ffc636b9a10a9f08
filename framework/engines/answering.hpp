#pragma once

#include "core/answer.hpp"
#include "engines/analyst.hpp"

namespace solver {

// Answers the question for the problem's start, or a position that the analyst can value.
// A limit that stops a required field is put in `failure`, beside whatever was found before it.
Answer answer(Analyst& analyst, PositionView position, const Question& question);

WrittenMove write_option(const Game& game, PositionView from, const Option& option);

}  // namespace solver
