#pragma once

#include <cstdint>
#include <vector>

#include "core/budget.hpp"
#include "kernels/census.hpp"
#include "kernels/takes.hpp"

namespace solver::kernels {

// Which of the heaps 0 to `last` of a subtraction game are losses, at about a bit a heap.
class LosingHeaps {
 public:
  // Throws as the budget does. The budget must outlive this.
  LosingHeaps(Takes takes, std::uint64_t last, bool misere, Budget& budget);
  static Effort effort(const Census& census, std::uint64_t last, unsigned threads);
  static Effort effort(Takes takes, std::uint64_t last, unsigned threads) {
    return effort(Census(takes, last), last, threads);
  }

  std::uint64_t last() const { return last_; }
  bool contains(std::uint64_t heap) const;
  // How many of the heaps 0 to last() are losses.
  std::uint64_t count() const { return count_; }
  // The least loss that is at least `heap`, or last() + 1 if there is none.
  std::uint64_t next(std::uint64_t heap) const;

 private:
  Reservation memory_;
  std::uint64_t last_;
  std::uint64_t count_ = 0;
  std::vector<bool> wins_;
};

}  // namespace solver::kernels
