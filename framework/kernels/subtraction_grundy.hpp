#pragma once

#include <cstdint>
#include <span>

#include "core/budget.hpp"
#include "kernels/buffer.hpp"
#include "kernels/census.hpp"
#include "kernels/takes.hpp"

namespace solver::kernels {

// The Grundy values of heaps 0 to `last` of a subtraction game. In misère play a heap that has no
// move has the value 1.
class SubtractionGrundy {
 public:
  // Throws as the budget does. The budget must outlive this. A modulus makes it sieve by that;
  // with 0 it chooses its own method.
  SubtractionGrundy(Takes takes, std::uint64_t last, Budget& budget, bool misere = false,
                    unsigned modulus = 0);
  static Effort effort(const Census& census, std::uint64_t last, unsigned threads);
  static Effort effort(Takes takes, std::uint64_t last, unsigned threads) {
    return effort(Census(takes, last), last, threads);
  }

  std::span<const std::uint32_t> values() const { return {values_.data(), values_.size()}; }
  std::uint32_t operator[](std::uint64_t heap) const { return values_[heap]; }

 private:
  Buffer<std::uint32_t> values_;
};

}  // namespace solver::kernels
