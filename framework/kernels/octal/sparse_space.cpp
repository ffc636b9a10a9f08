#include "kernels/octal/sparse_space.hpp"

#include <algorithm>
#include <bit>

namespace solver::kernels {
namespace {

// With more rare heaps than one in this many, a vector search of every split is quicker.
constexpr std::int64_t least_rarity = 4;

// Entry m becomes the count of the keys that mask m colours 0, less that of those it colours 1.
void walsh_hadamard(std::vector<std::int64_t>& counts) {
  for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
    for (std::size_t at = 0; at < counts.size(); ++at) {
      if ((at & bit) != 0) continue;
      const std::int64_t with_bit = counts[at | bit];
      counts[at | bit] = counts[at] - with_bit;
      counts[at] += with_bit;
    }
  }
}

}  // namespace

void SparseSpace::add_last(std::span<const std::uint32_t> values) {
  const auto heap = static_cast<std::uint32_t>(values.size() - 1);
  if (heap == 0) return;
  const std::uint64_t own = key(values[heap], heap + take_parity_);
  if (own >= counts_.size()) counts_.resize(std::bit_ceil(own + 1));
  ++counts_[own];
  list_if_rare(heap, values[heap]);
  if (values.size() >= next_review_) recolour(values);
}

void SparseSpace::recolour(std::span<const std::uint32_t> values) {
  next_review_ = values.size() + values.size() / 8;
  std::vector<std::int64_t> excess = counts_;
  walsh_hadamard(excess);
  const std::int64_t heaps = excess[0];
  std::size_t best = std::ranges::min_element(excess) - excess.begin();
  if ((heaps + excess[best]) / 2 * least_rarity > heaps) best = 0;
  if (best == mask_) return;
  mask_ = best;
  rare_.clear();
  for (std::uint32_t heap = 1; heap < values.size(); ++heap) list_if_rare(heap, values[heap]);
}

}  // namespace solver::kernels
