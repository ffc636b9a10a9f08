#include "kernels/cost_table.hpp"

#include <functional>

#include "kernels/costs/layouts.hpp"

namespace solver::kernels {

Rating CostTable::rate(std::span<const std::uint64_t> heaps) const {
  Heaps sorted(heaps.begin(), heaps.end());
  std::ranges::sort(sorted, std::greater());
  sorted.resize(heap_count_);
  return rate_sorted(sorted);
}

Heaps playable_heaps(std::span<const std::uint64_t> heaps, Takes takes) {
  Heaps playable(heaps.begin(), heaps.end());
  std::ranges::sort(playable, std::greater());
  while (playable.size() > 1 && takes_up_to(takes, playable.back()).empty()) playable.pop_back();
  if (playable.empty()) playable.push_back(0);
  return playable;
}

std::vector<CostPlan> cost_plans(const CostProblem& problem, const Census& census,
                                 unsigned threads) {
  const Heaps& heaps = problem.heaps;
  std::vector<CostPlan> plans{{Layout::dense, dense_effort(heaps, census, threads)}};
  if (heaps.size() == 1) plans.push_back({Layout::line, line_effort(heaps[0], census, threads)});
  if (heaps.size() == 1 || problem.misere || problem.cost_is_take) return plans;
  plans.push_back({Layout::classes, classes_effort(heaps, census, threads)});
  if (heaps.size() == 2) plans.push_back({Layout::tiles, tiles_effort(heaps, census, threads)});
  return plans;
}

CostPlan best_cost_plan(const CostProblem& problem, const Census& census, const Budget& budget) {
  const auto room = static_cast<double>(budget.memory_left());
  return std::ranges::min(
      cost_plans(problem, census, budget.threads()), {}, [&](const CostPlan& plan) {
        return std::pair(std::max(plan.effort.bytes, room), plan.effort.seconds);
      });
}

std::unique_ptr<CostTable> make_cost_table(const CostProblem& problem, Takes takes, Layout layout,
                                           Budget& budget) {
  takes = takes_up_to(takes, problem.heaps.front());
  if (layout == Layout::line) return make_line_costs(problem, takes, budget);
  if (layout == Layout::dense) return make_dense_costs(problem, takes, budget);
  if (layout == Layout::tiles) return make_tile_lengths(problem.heaps, takes, budget);
  return make_class_lengths(problem.heaps, takes, budget);
}

}  // namespace solver::kernels
