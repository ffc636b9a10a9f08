#include "naive/strategy_solver.hpp"

#include <cmath>
#include <set>

namespace naive {

bool StrategySolver::is_square(std::int64_t number) {
  const std::int64_t root = std::llround(std::sqrt(number));
  return root * root == number;
}

std::vector<StrategySolver::Step> StrategySolver::steps(const Heaps& heaps) const {
  std::vector<Step> all;
  for (std::int64_t heap = 0; heap < std::ssize(heaps); ++heap)
    for (std::int64_t take = 1; take <= heaps[heap]; ++take)
      if (rules_.may_take(take)) all.push_back({heap, take});
  return all;
}

StrategySolver::Heaps StrategySolver::after(Heaps heaps, Step step) {
  heaps[step.heap] -= step.take;
  return heaps;
}

std::int64_t StrategySolver::cost_of(Step step) const {
  if (rules_.cost == "take") return step.take;
  if (rules_.cost == "heap") return step.heap;
  return rules_.cost == "moves" ? 1 : 0;
}

const StrategySolver::Result& StrategySolver::solve(const Heaps& heaps) {
  if (const auto found = known_.find(heaps); found != known_.end()) return found->second;
  Result result{.wins = rules_.misere, .grundy = rules_.misere ? 1 : 0};
  std::set<std::int64_t> values;
  std::vector<std::int64_t> best_score;
  for (const Step step : steps(heaps)) {
    const Result& next = solve(after(heaps, step));
    values.insert(next.grundy);
    const bool wins = !next.wins;
    const std::int64_t cost = cost_of(step) + next.cost;
    std::vector<std::int64_t> score{wins ? 1 : 0, wins ? -cost : cost};
    for (const std::string& key : wins ? rules_.winning : rules_.losing)
      score.push_back((key.starts_with("max") ? 1 : -1) *
                      (key.ends_with("take") ? step.take : step.heap));
    if (result.move && score <= best_score) continue;
    best_score = score;
    result = {wins, 0, cost, next.length + 1, step};
  }
  while (values.contains(result.grundy)) ++result.grundy;
  return known_[heaps] = result;
}

}  // namespace naive
