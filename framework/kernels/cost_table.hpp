#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "kernels/census.hpp"
#include "kernels/rows.hpp"
#include "kernels/takes.hpp"

namespace solver::kernels {

// The positions of a subtraction game that lie within `heaps`, and how to score them.
struct CostProblem {
  Heaps heaps;
  bool misere = false;
  bool cost_is_take = false;  // otherwise a move costs 1, and the cost is the length
};

// The winner makes the cost of both players' moves least, and the loser most.
struct Rating {
  bool win = false;
  std::uint64_t cost = 0;
  bool operator==(const Rating&) const = default;
};

// Any thread may read it.
class CostTable {
 public:
  virtual ~CostTable() = default;
  // Of heaps, in any order, that lie within the problem's.
  Rating rate(std::span<const std::uint64_t> heaps) const;

 protected:
  // Of as many heaps as the table has, from the largest down.
  virtual Rating rate_sorted(const Heaps& heaps) const = 0;
  std::size_t heap_count_ = 1;
};

enum class Layout : std::uint8_t {
  line,     // one heap; stores losses
  classes,  // several heaps, normal play, lengths; stores losses
  tiles,    // as `classes`, for two heaps
  dense,    // anything; stores every position
};

struct CostPlan {
  Layout layout;
  Effort effort;
};

// Costs are held in 31 bits, so the heaps may add up to this.
inline constexpr std::uint64_t most_tokens = (1U << 31) - 2;

// Heaps in any order, as a problem needs them: sorted, and at least one, but otherwise only
// those that have a move.
Heaps playable_heaps(std::span<const std::uint64_t> heaps, Takes takes);

// Every layout that serves the problem.
std::vector<CostPlan> cost_plans(const CostProblem& problem, const Census& census,
                                 unsigned threads);
// The quickest that fits in the budget, or else the smallest.
CostPlan best_cost_plan(const CostProblem& problem, const Census& census, const Budget& budget);

// Throws as the budget does. The takes and the budget must outlive the table.
std::unique_ptr<CostTable> make_cost_table(const CostProblem& problem, Takes takes, Layout layout,
                                           Budget& budget);

}  // namespace solver::kernels
