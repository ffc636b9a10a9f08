#include "kernels/octal/split_search.hpp"

#include "kernels/buffer.hpp"
#include "kernels/vector_loops.hpp"

namespace solver::kernels {
namespace {

template <class Cell>
class SplitsInCells final : public SplitSearch {
 public:
  SplitsInCells(std::span<const std::uint32_t> values, std::size_t capacity, std::size_t bound,
                bool unequal, Budget& budget)
      : capacity_(capacity),
        unequal_(unequal),
        forwards_(budget, "the table of Grundy values", capacity + search_overrun),
        backwards_(budget, "the table of Grundy values", capacity + search_overrun),
        hints_(budget, "the table of Grundy values", 2 * bound) {
    for (std::size_t heap = 0; heap < values.size(); ++heap) store(heap, values[heap]);
  }

  void set(std::uint64_t heap, std::uint32_t value) override { store(heap, value); }

  void mark(std::uint64_t tokens, std::size_t marked, std::span<const SparseSpace::Rare> rare,
            OptionValues& seen) const override {
    const auto add = seen.adder();
    const Cell* small = forwards_.data();
    const Cell* large = partners(tokens);
    const std::size_t last = std::min(marked, largest_small_heap(tokens));
#pragma GCC unroll 4
    for (std::size_t heap = 1; heap <= last; ++heap) add(small[heap] ^ large[heap]);

    while (!rare.empty() && rare.back().heap >= tokens) rare = rare.first(rare.size() - 1);
    // A rare heap beside its equal would add a 0, which has to be taken back.
    const std::uint8_t zero = add.stamps[0];
#pragma GCC unroll 4
    for (const SparseSpace::Rare heap : rare) add(heap.value ^ large[heap.heap]);
    if (unequal_ && add.stamps[0] != zero && !unequal_rare_pair_cancels(tokens, rare))
      add.stamps[0] = zero;
  }

  // A value that is hard to come by needs an unusual heap, so the last one found is tried first.
  bool reaches(std::uint64_t tokens, std::size_t marked, std::uint32_t value) override {
    const std::size_t first = marked + 1;
    const std::size_t end = largest_small_heap(tokens) + 1;
    if (first >= end) return false;
    std::uint32_t& hint = hints_[2 * value + tokens % 2];
    const auto search = [&](std::size_t from, std::size_t to) {
      const std::size_t offset =
          find_xor_(&forwards_[from], partners(tokens) + from, to - from, value);
      if (offset == to - from) return false;
      hint = static_cast<std::uint32_t>(from + offset);
      return true;
    };
    if (hint > first + near_hint && hint + near_hint <= end && search(hint, hint + near_hint))
      return true;
    return search(first, end);
  }

 private:
  static constexpr std::size_t near_hint = 128 / sizeof(Cell);

  void store(std::uint64_t heap, std::uint32_t value) {
    forwards_[heap] = backwards_[capacity_ - heap] = static_cast<Cell>(value);
  }
  // Entry h is the value of the heap that is left beside one of h.
  const Cell* partners(std::uint64_t tokens) const { return &backwards_[capacity_ - tokens]; }
  std::size_t largest_small_heap(std::uint64_t tokens) const {
    return (tokens - (unequal_ ? 1 : 0)) / 2;
  }
  bool unequal_rare_pair_cancels(std::uint64_t tokens,
                                 std::span<const SparseSpace::Rare> rare) const {
    return std::ranges::any_of(rare, [&](SparseSpace::Rare heap) {
      return 2 * std::uint64_t{heap.heap} != tokens && heap.value == partners(tokens)[heap.heap];
    });
  }

  std::size_t capacity_;
  bool unequal_;
  Buffer<Cell> forwards_;
  Buffer<Cell> backwards_;
  Buffer<std::uint32_t> hints_;
  decltype(CellLoops::find_xor) find_xor_ = vector_loops().cells(sizeof(Cell)).find_xor;
};

}  // namespace

std::unique_ptr<SplitSearch> SplitSearch::make(std::span<const std::uint32_t> values,
                                               std::size_t capacity, std::size_t bound,
                                               bool unequal, Budget& budget) {
  if (bound <= 1 << 8)
    return std::make_unique<SplitsInCells<std::uint8_t>>(values, capacity, bound, unequal, budget);
  if (bound <= 1 << 16)
    return std::make_unique<SplitsInCells<std::uint16_t>>(values, capacity, bound, unequal, budget);
  return std::make_unique<SplitsInCells<std::uint32_t>>(values, capacity, bound, unequal, budget);
}

}  // namespace solver::kernels
