#include "kernels/octal/rare_splits.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace solver::kernels {
namespace {

// With more values than this, a set is longer than the list of its members would be.
constexpr std::size_t most_ring_values = 2048;
// Reading sets is quicker than marking values only while the rings stay in the cache.
constexpr std::size_t most_ring_cells = 1 << 18;

// Doubles each run of `width` bits.
std::uint64_t stutter(std::uint64_t bits, std::uint32_t width) {
  constexpr std::array<std::uint64_t, 5> keep{0x0000FFFF0000FFFF, 0x00FF00FF00FF00FF,
                                              0x0F0F0F0F0F0F0F0F, 0x3333333333333333,
                                              0x5555555555555555};
  for (std::uint32_t step = 0, run = 16; run >= width; ++step, run /= 2)
    bits = (bits | bits << run) & keep[step];
  return bits | bits << width;
}

}  // namespace

void RareSplits::catch_up(std::span<const std::uint32_t> values, std::size_t bound) {
  const std::size_t first = known_;
  while (known_ < values.size()) space_.add_last(values.first(++known_));
  if (space_.mask() != mask_ || bound != bound_ || known_ >= next_regrouping_) {
    regroup(values, bound);
    return;
  }
  for (std::size_t heap = first; rings_ > 0 && heap < known_; ++heap) plant(heap, values[heap]);
  for (; listed_ < space_.rare().size(); ++listed_) loose_.push_back(space_.rare()[listed_]);
}

void RareSplits::plant(std::uint64_t heap, std::uint32_t value) {
  const std::uint32_t member = shorten(value);
  const std::uint32_t set = space_.is_rare(value, heap) ? 0 : 1U << member % 32;
  const std::size_t place = heap & (ring_size_ - 1);
  for (std::size_t ring = 0; ring < rings_; ++ring) {
    std::uint32_t* sets = &sets_[ring * (ring_size_ + batch_heaps)];
    sets[place] = ring == member / 32 ? set : 0;
    if (place < batch_heaps) sets[ring_size_ + place] = sets[place];
  }
}

void RareSplits::regroup(std::span<const std::uint32_t> values, std::size_t bound) {
  const std::span<const SparseSpace::Rare> rare = space_.rare();
  const auto value_mask = static_cast<std::uint32_t>(space_.mask() >> 1);
  const std::size_t rings = (bound + 63) / 64;
  // The other heap of a split must be known when its batch starts, and still be in the ring.
  const std::size_t slack = largest_take_ + 2 * batch_heaps;
  const std::size_t reach = std::min(values.size(), most_ring_cells / rings);
  const bool usable = value_mask % 64 != 0 && bound <= most_ring_values;
  const auto can_group = [&](SparseSpace::Rare heap) {
    return usable && heap.heap >= batch_heaps && heap.heap + slack < reach;
  };
  std::size_t farthest = 0;
  for (const SparseSpace::Rare heap : rare)
    if (can_group(heap)) farthest = heap.heap;
  const std::size_t ring_size = std::bit_ceil(farthest + slack);
  const std::size_t cells = farthest == 0 ? 0 : rings * (ring_size + batch_heaps);
  next_regrouping_ = 0;
  memory_.resize(static_cast<double>(4 * cells + 16 * rare.size()));

  ++revision_;
  mask_ = space_.mask();
  bound_ = bound;
  next_regrouping_ = values.size() + values.size() / 16 + 64;
  pivot_ = usable ? value_mask & -value_mask : 1;
  low_colours_ = 0;
  for (std::uint32_t value = 0; value < 64; ++value)
    if (space_.needs_rare_heap(value, 0)) low_colours_ |= std::uint64_t{1} << value;
  listed_ = rare.size();
  loose_.clear();
  group_starts_.fill(0);
  for (const SparseSpace::Rare heap : rare) {
    if (can_group(heap))
      ++group_starts_[shorten(heap.value) % 32 + 1];
    else
      loose_.push_back(heap);
  }
  std::partial_sum(group_starts_.begin(), group_starts_.end(), group_starts_.begin());
  grouped_.resize(group_starts_.back());
  std::array next = group_starts_;
  for (const SparseSpace::Rare heap : rare)
    if (can_group(heap))
      grouped_[next[shorten(heap.value) % 32]++] = {heap.heap, shorten(heap.value) / 32};

  rings_ = farthest == 0 ? 0 : rings;
  ring_size_ = ring_size;
  sets_.assign(cells, 0);
  for (std::size_t heap = values.size() - std::min(values.size(), ring_size);
       rings_ > 0 && heap < values.size(); ++heap)
    plant(heap, values[heap]);
}

std::uint64_t RareSplits::reached(Batch& batch, std::uint64_t tokens, std::uint32_t word) const {
  if (word >= rings_) return 0;
  if (batch.revision != revision_ || tokens - batch.first_tokens >= batch_heaps) {
    batch.first_tokens = tokens;
    batch.revision = revision_;
    batch.sets.clear();
  }
  while (word >= batch.sets.size()) {
    const auto ring = static_cast<std::uint32_t>(batch.sets.size());
    vector_loops().unite_sets(batch.sets.emplace_back().data(),
                              {sets_.data(), ring_size_, batch.first_tokens, ring, grouped_.data(),
                               group_starts_.data()});
  }
  const std::uint64_t colours =
      space_.needs_rare_heap(64 * word, tokens) ? ~low_colours_ : low_colours_;
  return stutter(batch.sets[word][tokens - batch.first_tokens], pivot_) & colours;
}

}  // namespace solver::kernels
