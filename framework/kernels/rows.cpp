#include "kernels/rows.hpp"

#include <numeric>
#include <utility>

namespace solver::kernels {
namespace {

// terms[place][heap] counts the ways to fill the places from `place` on, starting below `heap`.
template <class Count>
std::vector<std::vector<Count>> count_tails(const Heaps& bounds) {
  std::vector<std::vector<Count>> terms(bounds.size());
  for (std::size_t place = bounds.size(); place-- > 0;) {
    terms[place].resize(bounds[place] + 2);
    for (std::uint64_t heap = 0; heap <= bounds[place]; ++heap) {
      const bool last = place + 1 == bounds.size();
      const Count tails = last ? 1 : terms[place + 1][std::min(heap, bounds[place + 1]) + 1];
      terms[place][heap + 1] = terms[place][heap] + tails;
    }
  }
  return terms;
}

}  // namespace

Rows::Rows(Heaps bounds, Budget& budget)
    : memory_(budget, "the table of lengths",
              8 * std::accumulate(bounds.begin(), bounds.end(), 0.0)),
      bounds_(std::move(bounds)),
      terms_(count_tails<std::size_t>(bounds_)) {
  if (!terms_.empty()) size_ = terms_.front().back();
}

double Rows::estimate_size(const Heaps& bounds) {
  if (bounds.empty()) return 1;
  // The share of tuples that are sorted hardly changes when all the bounds shrink together.
  const std::uint64_t divisor = bounds.front() / 1024 + 1;
  Heaps shrunk;
  double scale = 1;
  for (const std::uint64_t bound : bounds) {
    shrunk.push_back(bound / divisor);
    scale *= (static_cast<double>(bound) + 1) / static_cast<double>(shrunk.back() + 1);
  }
  return scale * count_tails<double>(shrunk).front().back();
}

void Rows::advance(Heaps& heaps) const {
  for (std::size_t place = heaps.size(); place-- > 0;) {
    if (heaps[place] < bounds_[place] && (place == 0 || heaps[place] < heaps[place - 1])) {
      ++heaps[place];
      return;
    }
    heaps[place] = 0;
  }
}

std::size_t Rows::number(std::span<const std::uint64_t> heaps) const {
  std::size_t row = 0;
  for (std::size_t place = 0; place < heaps.size(); ++place) row += terms_[place][heaps[place]];
  return row;
}

}  // namespace solver::kernels
