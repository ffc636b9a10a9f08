#include "kernels/octal/forecast.hpp"

#include <algorithm>
#include <numeric>

namespace solver::kernels {
namespace {

constexpr std::size_t plane_count = 8;  // and a spare one, for all the other values
constexpr std::size_t most_forecast_values = 2048;
constexpr std::size_t longest_list = 512;
// The other heap must lie below the block, however far into the stretch its parent is.
constexpr std::size_t least_known_heap = 64 * stretch_words;

}  // namespace

void Forecast::look_ahead(std::span<const std::uint32_t> values, std::size_t bound,
                          const SparseSpace& space) {
  value_count_ = 0;
  if (bound <= most_forecast_values && values.size() > 2 * least_known_heap + take_) {
    if (values.size() >= next_plan_ || bound > plane_of_.size()) plan(values, bound);
    value_count_ = plane_of_.size();
    for (; planted_ < values.size(); ++planted_)
      planes_[plane_of_[values[planted_]] * plane_words_ + planted_ / 64] |= 1ULL << planted_ % 64;
  }
  first_heap_ = values.size();
  always_.assign(2 * (value_count_ / 64 + 1), 0);
  for (std::uint32_t value = 0; value < value_count_; ++value) {
    // Bits that two common heaps cannot set start out set, so that the stretch can fill.
    constexpr std::uint64_t even_bits = 0x5555555555555555;
    const std::uint64_t hopeless = (space.needs_rare_heap(value, take_) ? even_bits : 0) |
                                   (space.needs_rare_heap(value, take_ + 1) ? ~even_bits : 0);
    std::array<std::uint64_t, stretch_words> stretch;
    stretch.fill(hopeless);
    stretch.back() = ~std::uint64_t{0};
    lists_.apply(value, &planes_[first_heap_ / 64], stretch.data());
    std::uint64_t all = ~hopeless;
    for (std::size_t word = 0; word < block_words; ++word) {
      found_[word * value_count_ + value] = stretch[word] & ~hopeless;
      all &= stretch[word];
    }
    for (const unsigned parity : {0, 1})
      if ((~all & even_bits << parity) == 0) always_[value / 64 * 2 + parity] |= 1ULL << value % 64;
  }
}

void Forecast::plan(std::span<const std::uint32_t> values, std::size_t bound) {
  const std::size_t reach = values.size() + values.size() / 2;
  const std::size_t bytes = (plane_count + 1) * reach / 8 + bound * longest_list * 13;
  memory_.resize(static_cast<double>(bytes));
  next_plan_ = reach;
  // Only the first few heaps of each value are wanted, as they keep the reads close together.
  std::vector<std::vector<std::uint32_t>> heaps(bound);
  std::vector<double> shares(bound);
  const double share = 1 / static_cast<double>(values.size());
  for (std::uint32_t heap = least_known_heap; heap + take_ < values.size(); ++heap) {
    shares[values[heap]] += share;
    if (heaps[values[heap]].size() < longest_list / 2) heaps[values[heap]].push_back(heap);
  }
  std::vector<std::uint32_t> frequent(bound);
  std::iota(frequent.begin(), frequent.end(), 0);
  std::ranges::stable_sort(frequent, std::greater(), [&](std::uint32_t at) { return shares[at]; });
  frequent.resize(std::min(bound, plane_count));

  plane_of_.assign(bound, plane_count);
  for (std::size_t plane = 0; plane < frequent.size(); ++plane) plane_of_[frequent[plane]] = plane;
  plane_words_ = reach / 64 + stretch_words;
  planes_.assign((plane_count + 1) * plane_words_, 0);
  planted_ = 1;  // a split leaves no empty heap
  found_.resize(block_words * bound);
  lists_.reset(bound * longest_list);
  for (std::uint32_t value = 0; value < bound; ++value) {
    // Two equal heaps would pass for a split of value 0.
    std::size_t room = unequal_ && value == 0 ? 0 : longest_list;
    for (std::size_t plane = 0; plane < frequent.size(); ++plane) {
      const std::vector<std::uint32_t>& known = heaps[value ^ frequent[plane]];
      const double density = shares[frequent[plane]];
      const double enough = lists_.hits() + 2 * ShiftedOrs::hits_to_fill;
      for (std::size_t at = 0; at < known.size() && room > 0 && lists_.hits() < enough;
           ++at, --room)
        lists_.add(static_cast<std::int64_t>(64 * plane * plane_words_ - known[at] - take_),
                   density);
    }
    lists_.end_list();
  }
}

}  // namespace solver::kernels
