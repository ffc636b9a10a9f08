#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "kernels/octal/sparse_space.hpp"
#include "kernels/shifted_ors.hpp"

namespace solver::kernels {

// Finds, for a whole block of heaps at once, options that split off two common heaps. One of them
// is to have one of the most frequent values, whose heaps are kept as planes of bits; the other is
// picked from the known heaps to make up the value that is wanted. What it finds is certain, but
// it may miss an option.
class Forecast {
 public:
  // For the splits that follow `take`.
  Forecast(std::uint64_t take, bool unequal, Budget& budget)
      : take_(take), unequal_(unequal), memory_(budget, "the table of Grundy values") {}

  // Looks ahead from the heap after the last of the values, which are all below `bound`.
  // Call it for every heap.
  void advance(std::span<const std::uint32_t> values, std::size_t bound, const SparseSpace& space) {
    if (values.size() % block_bits == 0 && values.size() > first_heap_)
      look_ahead(values, bound, space);
    const std::size_t place = values.size() - first_heap_;
    row_ = found_.data() + place / 64 * value_count_;
    bit_ = place % 64;
  }
  bool reaches(std::uint32_t value) const {
    return value < value_count_ && (row_[value] >> bit_ & 1) != 0;
  }

  // Bit b is set if every heap of this one's parity in the block reaches the value 64 * word + b.
  std::uint64_t always_reached(std::uint32_t word) const {
    return 64 * std::size_t{word} < value_count_ ? always_[2 * word + bit_ % 2] : 0;
  }

 private:
  void look_ahead(std::span<const std::uint32_t> values, std::size_t bound,
                  const SparseSpace& space);
  void plan(std::span<const std::uint32_t> values, std::size_t bound);

  std::uint64_t take_;
  bool unequal_;
  Reservation memory_;
  std::size_t next_plan_ = 0;  // the planes have room for the heaps below this
  std::size_t plane_words_ = 0;
  std::size_t planted_ = 0;  // how many heaps the planes hold
  std::vector<std::uint64_t> planes_;
  std::vector<std::uint8_t> plane_of_;  // each value
  ShiftedOrs lists_;                    // one for each value

  std::size_t first_heap_ = 0;
  std::size_t value_count_ = 0;
  std::vector<std::uint64_t> found_;  // for each 64 heaps, a word for each value
  std::vector<std::uint64_t> always_;
  const std::uint64_t* row_ = nullptr;
  unsigned bit_ = 0;
};

}  // namespace solver::kernels
