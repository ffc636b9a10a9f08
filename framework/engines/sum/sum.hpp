#pragma once

#include "core/engine.hpp"

namespace solver {

// A sum of different games: the XOR of Grundy values, each from the engine that suits its game.
const Engine& sum_engine();

// Each game of such a sum, from its share of the position. Any other game is its own only one.
std::vector<Problem> components_at(const std::shared_ptr<const Game>& game, PositionView position);

}  // namespace solver
