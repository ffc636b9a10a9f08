#include "engines/grundy/subtraction_sum.hpp"

#include <algorithm>

#include "core/capabilities.hpp"
#include "kernels/subtraction_grundy.hpp"

namespace solver {
namespace {

class SubtractionSum final : public Solution {
 public:
  SubtractionSum(const Game& game, Word last, Budget& budget)
      : values_(takes_of(game, last, budget), last, budget) {}

  Value value(PositionView heaps, Quantity) override {
    std::uint64_t sum = 0;
    for (const Word heap : heaps) {
      if (heap >= values_.values().size()) return {};
      sum ^= values_[heap];
    }
    return Value::of_grundy(sum);
  }

 private:
  kernels::SubtractionGrundy values_;
};

}  // namespace

Offer offer_subtraction_sum(const Problem& problem, Budget& budget) {
  const Word last = std::ranges::max(problem.start);
  // Listing the set is work too, so first see that there is room for the values.
  const auto least = kernels::SubtractionGrundy::effort({}, last, budget.threads());
  if (least.bytes > static_cast<double>(budget.memory_left())) return {.bytes = least.bytes};
  const auto effort = kernels::SubtractionGrundy::effort(takes_of(*problem.game, last, budget),
                                                         last, budget.threads());
  return {.seconds = effort.seconds, .bytes = effort.bytes};
}

std::unique_ptr<Solution> solve_subtraction_sum(const Problem& problem, Budget& budget) {
  return std::make_unique<SubtractionSum>(*problem.game, std::ranges::max(problem.start), budget);
}

}  // namespace solver
