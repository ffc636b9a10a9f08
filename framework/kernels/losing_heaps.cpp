#include "kernels/losing_heaps.hpp"

namespace solver::kernels {

LosingHeaps::LosingHeaps(Takes takes, std::uint64_t last, bool misere, Budget& budget)
    : memory_(budget, "the sieve of losing heaps", effort(takes, last, 1).bytes),
      last_(last),
      wins_(last + 1) {
  Pacer pacer(budget, "losing heaps");
  for (std::uint64_t heap = 0; heap <= last; ++heap) {
    if (misere && (takes.empty() || heap < takes.front())) wins_[heap] = true;
    if (wins_[heap]) continue;
    ++count_;
    for (const std::uint64_t take : takes_up_to(takes, last - heap)) wins_[heap + take] = true;
    pacer.step(16, static_cast<double>(heap) / static_cast<double>(last));
  }
}

Effort LosingHeaps::effort(const Census& census, std::uint64_t last, unsigned /*threads*/) {
  const double heaps = static_cast<double>(last) + 1;
  const double moves = census.mean_takes(heaps);
  return {heaps / 8, heaps * (moves / 200 + 4) * 1e-9};
}

bool LosingHeaps::contains(std::uint64_t heap) const { return !wins_[heap]; }

std::uint64_t LosingHeaps::next(std::uint64_t heap) const {
  while (heap <= last_ && wins_[heap]) ++heap;
  return std::min(heap, last_ + 1);
}

}  // namespace solver::kernels
