#pragma once

#include <memory>

#include "engines/proof/search.hpp"

namespace solver::proof {

// Proves the outcomes of a game's positions, keeping its table from one to the next. It stays
// usable after the budget has stopped it. One thread calls it at a time.
class Prover {
 public:
  // The game has no draws. It and the budget outlive the prover.
  Prover(const Game& game, Budget& budget);

  Outcome outcome(PositionView position);

  // For play against a clock: a winning move if one is proved in about `seconds`, or else the most
  // promising, or in a lost position the most stubborn. Nothing if the position is final.
  std::optional<Option> advise(PositionView position, double seconds);

 private:
  Search& search(unsigned thread);
  Entry try_briefly(PositionView root, std::uint64_t steps);
  Entry settle(PositionView root);
  std::optional<std::size_t> find_win(const std::vector<Option>& options, std::uint64_t steps);

  const Game& game_;
  Budget& budget_;
  unsigned threads_;
  Table table_;
  std::vector<std::unique_ptr<Search>> searches_;
};

}  // namespace solver::proof
