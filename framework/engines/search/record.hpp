#pragma once

#include "core/engine.hpp"

namespace solver {

// What a full search keeps for each position, in 16 bytes.
class SearchRecord {
 public:
  enum class State : std::uint8_t { waiting, open, solved };

  static SearchRecord of_final(const Game& game, PositionView position) {
    SearchRecord record;
    record.grundy = game.misere() ? 1 : 0;
    record.outcome = game.ending(position);
    record.state = State::solved;
    return record;
  }

  Integer cost() const { return Integer{cost_high_} << 64 | cost_low_; }
  void set_cost(Integer cost) {
    cost_low_ = static_cast<Word>(cost);
    cost_high_ = static_cast<std::uint32_t>(cost >> 64);
  }

  Value value(const Game& game) const {
    Value value{.outcome = outcome, .reaches_cycle = reaches_cycle};
    if (game.impartial() && !reaches_cycle) value.grundy = Word{grundy};
    if (outcome != Outcome::draw) value.cost = cost();
    return value;
  }

  std::uint32_t grundy : 27 = 0;  // to pass that, a search would have to make 2^53 moves
  Outcome outcome : 2 = Outcome::draw;
  State state : 2 = State::waiting;
  bool reaches_cycle : 1 = false;

 private:
  // A line has at most 2^31 positions, and a move costs less than 2^64.
  std::uint32_t cost_high_ = 0;
  Word cost_low_ = 0;
};
static_assert(sizeof(SearchRecord) == 16);

}  // namespace solver
