#pragma once

#include <optional>

#include "core/position_index.hpp"

namespace solver {

// Lengths that were found by playing games out. Lines from nearby positions soon merge, so this
// saves most of the play. It keeps to a small share of the memory, and forgets when that is full.
class KnownLengths {
 public:
  explicit KnownLengths(Budget& budget) : budget_(budget) {}

  std::optional<Word> find(PositionView position) const;
  void add(PositionView position, Word length);

 private:
  void forget();

  Budget& budget_;
  std::optional<PositionIndex> index_;
  std::vector<Word> lengths_;
};

}  // namespace solver
