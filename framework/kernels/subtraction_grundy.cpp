#include "kernels/subtraction_grundy.hpp"

namespace solver::kernels {

SubtractionGrundy::SubtractionGrundy(Takes takes, std::uint64_t last, Budget& budget)
    : memory_(budget, "the table of Grundy values", effort(takes, last, 1).bytes),
      values_(last + 1) {
  takes = takes_up_to(takes, last);
  std::vector<std::uint64_t> seen_at(takes.size() + 1);
  Pacer pacer(budget, "Grundy values");
  for (std::uint64_t heap = 1; heap <= last; ++heap) {
    for (const std::uint64_t take : takes_up_to(takes, heap)) seen_at[values_[heap - take]] = heap;
    while (seen_at[values_[heap]] == heap) ++values_[heap];
    pacer.step(1, static_cast<double>(heap) / static_cast<double>(last));
  }
}

Effort SubtractionGrundy::effort(Takes takes, std::uint64_t last, unsigned /*threads*/) {
  const double heaps = static_cast<double>(last) + 1;
  const auto moves = static_cast<double>(takes_up_to(takes, last).size());
  return {4 * heaps + 8 * moves, heaps * (moves + 4) * 5e-10};
}

}  // namespace solver::kernels
