#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "kernels/takes.hpp"

namespace solver::kernels {

// The Grundy values, in normal play, of heaps 0 to `last` of a subtraction game.
class SubtractionGrundy {
 public:
  // Throws as the budget does. The budget must outlive this.
  SubtractionGrundy(Takes takes, std::uint64_t last, Budget& budget);
  static Effort effort(Takes takes, std::uint64_t last, unsigned threads);

  std::span<const std::uint32_t> values() const { return values_; }
  std::uint32_t operator[](std::uint64_t heap) const { return values_[heap]; }

 private:
  Reservation memory_;
  std::vector<std::uint32_t> values_;
};

}  // namespace solver::kernels
