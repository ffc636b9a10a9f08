#pragma once

#include "core/engine.hpp"

namespace solver {

// What a full search keeps for each position.
struct SearchRecord {
  enum class State : std::uint8_t { waiting, open, solved };

  Word cost = 0;
  std::uint32_t grundy = 0;  // at most the number of options, so it fits
  Outcome outcome = Outcome::draw;
  State state = State::waiting;
  bool reaches_cycle = false;

  static SearchRecord of_final(const Game& game, PositionView position) {
    return {.grundy = game.misere() ? 1U : 0U,
            .outcome = game.ending(position),
            .state = State::solved};
  }

  Value value(const Game& game) const {
    Value value{.outcome = outcome, .reaches_cycle = reaches_cycle};
    if (game.impartial() && !reaches_cycle) value.grundy = grundy;
    if (outcome != Outcome::draw) value.cost = cost;
    return value;
  }
};

inline Word add_costs(Word move, Word rest) {
  Word total = 0;
  if (__builtin_add_overflow(move, rest, &total)) throw LimitError("a total cost passes 2^64");
  return total;
}

}  // namespace solver
