#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/budget.hpp"
#include "kernels/octal/option_values.hpp"
#include "kernels/octal/sparse_space.hpp"

namespace solver::kernels {

// Goes through the ways to split some tokens into two heaps. It keeps the Grundy values forwards
// and backwards, in cells as narrow as they allow, so that many splits make one vector.
class SplitSearch {
 public:
  virtual ~SplitSearch() = default;
  // With room for `capacity` heaps, and for values below `bound`, a power of two.
  static std::unique_ptr<SplitSearch> make(std::span<const std::uint32_t> values,
                                           std::size_t capacity, std::size_t bound, bool unequal,
                                           Budget& budget);

  virtual void set(std::uint64_t heap, std::uint32_t value) = 0;
  // Adds the splits that leave a rare heap, and those that leave at most `marked` tokens in one.
  virtual void mark(std::uint64_t tokens, std::size_t marked,
                    std::span<const SparseSpace::Rare> rare, OptionValues& seen) const = 0;
  // Whether a split that leaves more than `marked` tokens in each heap has the value.
  virtual bool reaches(std::uint64_t tokens, std::size_t marked, std::uint32_t value) = 0;
};

}  // namespace solver::kernels
