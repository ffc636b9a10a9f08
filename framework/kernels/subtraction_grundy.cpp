#include "kernels/subtraction_grundy.hpp"

#include "kernels/plain_grundy.hpp"

namespace solver::kernels {

SubtractionGrundy::SubtractionGrundy(Takes takes, std::uint64_t last, Budget& budget, bool misere)
    : memory_(budget, "the table of Grundy values", effort(takes, last, 1).bytes),
      values_(last + 1) {
  takes = takes_up_to(takes, last);
  std::uint64_t heap = takes.empty() ? last + 1 : takes.front();
  std::fill_n(values_.begin(), heap, misere ? 1 : 0);
  PlainGrundy plain(takes);
  while (heap <= last) {
    const std::uint64_t end = std::min(last + 1, heap + 1 + (1 << 20) / takes.size());
    plain.fill(std::span(values_).first(end), heap);
    heap = end;
    budget.progress("Grundy values", static_cast<double>(heap) / static_cast<double>(last + 1));
  }
}

Effort SubtractionGrundy::effort(const Census& census, std::uint64_t last, unsigned /*threads*/) {
  const double heaps = static_cast<double>(last) + 1;
  const double moves = census.mean_takes(heaps);
  return {4 * heaps + 8 * moves, heaps * (moves + 4) * 5e-10};
}

}  // namespace solver::kernels
