#pragma once

#include <array>
#include <memory>
#include <optional>

#include "kernels/octal/forecast.hpp"
#include "kernels/octal/rare_splits.hpp"
#include "kernels/octal/split_search.hpp"

namespace solver::kernels {

// The options of one heap after another that split it in two, by the sparse-space method. Splits
// with a rare heap are all accounted for. Those of two common heaps are forecast, or else sought.
class TwoWaySplits {
 public:
  // The takes that may be followed by a split: at least one, in increasing order.
  TwoWaySplits(std::span<const std::uint64_t> takes, bool unequal, Budget& budget);

  // Turns to the heap after the last of the values, and adds some of its options to `seen`.
  void start_heap(std::span<const std::uint32_t> values, std::size_t capacity, std::size_t bound,
                  OptionValues& seen);
  // Bit b is set for more of its options' values, each being 64 * word + b.
  std::uint64_t quickly_reached(std::uint32_t word);
  // Settles a value below the bound that neither of those has shown.
  bool reaches(std::uint32_t value);

 private:
  struct Take {
    std::uint64_t tokens;
    RareSplits::Batch batch;
  };

  bool unequal_;
  Budget& budget_;
  std::vector<Take> takes_;
  std::array<std::optional<RareSplits>, 2> rare_;  // by the parity of the take
  Forecast forecast_;
  std::unique_ptr<SplitSearch> search_;
  std::size_t capacity_ = 0;
  std::size_t bound_ = 0;
  std::uint64_t heap_ = 0;
  std::size_t marked_ = 0;
  unsigned searches_ = 0;
};

}  // namespace solver::kernels
