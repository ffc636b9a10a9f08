#pragma once

#include "board.hpp"
#include "sdk/plugin.hpp"

namespace hex {

// The theorem that solves the empty board, to complete "by ...".
const char* theorem_for(Shape shape, bool swap_rule);

// For an empty board, or one where the mover may swap; otherwise nothing.
std::optional<solver::sdk::Outcome> outcome_by_theorem(const Board& board);

// Adds the proof of that outcome.
void explain_theorem(const Board& board, solver::sdk::Explanation& out);

// Adds the winning chain of a finished game, and on a full board the walk that finds it.
void explain_ending(const Board& board, solver::sdk::Explanation& out);

}  // namespace hex
