#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "kernels/octal/sparse_space.hpp"
#include "kernels/vector_loops.hpp"

namespace solver::kernels {

// The values of the splits into a rare heap and a common one, for a batch of heaps at a time.
//
// Recent common heaps are kept as sets of one value, so a union of sets is an OR of vectors. Their
// colour is known, and so one bit of a value can be left out: 32 bits stand for 64 values.
class RareSplits {
 public:
  // What has been worked out for the splits that follow one take.
  struct Batch {
    std::uint64_t first_tokens = 0;
    std::uint64_t revision = 0;
    std::vector<std::array<std::uint32_t, batch_heaps>> sets;  // for each 64 values so far
  };

  RareSplits(unsigned take_parity, std::uint64_t largest_take, Budget& budget)
      : space_(take_parity),
        largest_take_(largest_take),
        memory_(budget, "the table of Grundy values") {}

  // Takes in every value that is new. They are all below `bound`.
  void catch_up(std::span<const std::uint32_t> values, std::size_t bound);

  const SparseSpace& space() const { return space_; }
  // The rare heaps that reached() leaves out, from the smallest up.
  std::span<const SparseSpace::Rare> loose() const { return loose_; }
  // Bit b is set if a split reaches the value 64 * word + b.
  std::uint64_t reached(Batch& batch, std::uint64_t tokens, std::uint32_t word) const;

 private:
  std::uint32_t shorten(std::uint32_t value) const {
    return (value >> 1 & -pivot_) | (value & (pivot_ - 1));
  }
  void plant(std::uint64_t heap, std::uint32_t value);
  void regroup(std::span<const std::uint32_t> values, std::size_t bound);

  SparseSpace space_;
  std::uint64_t largest_take_;
  Reservation memory_;
  std::size_t known_ = 0;
  // As they were at the last regrouping.
  std::uint64_t revision_ = 0;
  std::uint64_t mask_ = 0;
  std::size_t bound_ = 0;
  std::size_t next_regrouping_ = 0;

  std::size_t listed_ = 0;  // how many of the rare heaps are grouped or loose
  std::vector<SparseSpace::Rare> loose_;
  std::vector<SetSource> grouped_;
  std::array<std::uint32_t, 33> group_starts_{};
  std::uint32_t pivot_ = 1;        // the bit that is left out
  std::uint64_t low_colours_ = 0;  // of the values 0 to 63
  // One ring of the latest heaps for each 64 values. Its start is repeated after its end.
  std::size_t rings_ = 0;
  std::size_t ring_size_ = 0;
  std::vector<std::uint32_t> sets_;
};

}  // namespace solver::kernels
