#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "kernels/takes.hpp"

namespace solver::kernels {

// Heaps from the largest down. The order of heaps changes no outcome and no cost.
using Heaps = std::vector<std::uint64_t>;

// Numbers the sorted tuples of heaps that lie within given bounds, in lexicographic order, so
// that every move leads to a lower number. A tuple's number is a sum of one term a heap.
class Rows {
 public:
  Rows(Heaps bounds, Budget& budget);
  // Quick however large the bounds are, and exact while they are small.
  static double estimate_size(const Heaps& bounds);

  std::size_t size() const { return size_; }
  Heaps first() const { return Heaps(bounds_.size()); }
  // Goes to the next tuple; after the last, back to the first.
  void advance(Heaps& heaps) const;
  // The first row whose largest heap is `heap`, which may be one beyond its bound.
  std::size_t first_of_slab(std::uint64_t heap) const { return terms_[0][heap]; }
  std::size_t number(std::span<const std::uint64_t> heaps) const;

  // Calls visit(row, take) for each row that one move reaches from `heaps`, which is row `row`.
  template <class Visit>
  void for_each_option(const Heaps& heaps, std::size_t row, Takes takes, Visit&& visit) const {
    const std::size_t count = heaps.size();
    for (std::size_t moved = 0; moved < count; ++moved) {
      const std::uint64_t heap = heaps[moved];
      if (moved + 1 < count && heaps[moved + 1] == heap) continue;
      std::size_t place = moved;
      std::size_t others = row - terms_[place][heap];
      for (const std::uint64_t take : takes) {
        if (take > heap) break;
        for (; place + 1 < count && heaps[place + 1] > heap - take; ++place)
          others += terms_[place][heaps[place + 1]] - terms_[place + 1][heaps[place + 1]];
        visit(others + terms_[place][heap - take], take);
      }
    }
  }

  // Calls visit(row) for each row from which one move reaches `heaps`.
  template <class Visit>
  void for_each_parent(const Heaps& heaps, std::size_t row, Takes takes, Visit&& visit) const {
    for (std::size_t moved = 0; moved < heaps.size(); ++moved) {
      const std::uint64_t heap = heaps[moved];
      if (moved > 0 && heaps[moved - 1] == heap) continue;
      std::size_t place = moved;
      std::size_t others = row - terms_[place][heap];
      for (const std::uint64_t take : takes) {
        const std::uint64_t grown = heap + take;
        for (; place > 0 && heaps[place - 1] < grown && heaps[place - 1] <= bounds_[place]; --place)
          others += terms_[place][heaps[place - 1]] - terms_[place - 1][heaps[place - 1]];
        if (grown > bounds_[place]) break;
        visit(others + terms_[place][grown]);
      }
    }
  }

 private:
  Reservation memory_;
  Heaps bounds_;
  std::vector<std::vector<std::size_t>> terms_;
  std::size_t size_ = 1;
};

}  // namespace solver::kernels
