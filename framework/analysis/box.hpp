#pragma once

#include <vector>

#include "core/boundary.hpp"
#include "core/position.hpp"

namespace solver {

using Tuple = std::span<const Word>;

// The tuples from all zeros to `upto`, bounds included.
struct Box {
  std::vector<Word> upto;
  bool sorted = false;  // only non-decreasing tuples

  // The bounds that sorting leaves: none is above a later one.
  std::vector<Word> reachable_bounds() const;
  // Roughly, if sorted.
  double size() const;
  // "0..100" or "0..20 by 0..30".
  std::string describe() const;

  // Calls visit(Tuple) in lexicographic order, until that returns false. It skips tuples whose
  // total is above `most_total`, which the visitor may lower as it goes.
  template <class Visit>
  void for_each(Visit&& visit, const Integer& most_total = any_total) const {
    const std::vector<Word> bounds = reachable_bounds();
    std::vector<Word> tuple(bounds.size());
    while (boundary::visit_and_continue(visit, Tuple(tuple)) &&
           advance(tuple, bounds, most_total)) {
    }
  }

  static constexpr Integer any_total = Integer{1} << 126;

 private:
  bool advance(std::vector<Word>& tuple, const std::vector<Word>& bounds, Integer most_total) const;
};

Integer total_of(Tuple tuple);

}  // namespace solver
