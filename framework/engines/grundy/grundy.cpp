#include "engines/grundy/grundy.hpp"

#include "core/capabilities.hpp"
#include "engines/grundy/part_search.hpp"
#include "engines/grundy/subtraction_sum.hpp"
#include "engines/heap_values/heap_values.hpp"

namespace solver {
namespace {

class GrundyEngine final : public Engine {
 public:
  std::string_view name() const override { return "grundy"; }
  std::string_view summary() const override {
    return "Sprague-Grundy values of sums, for outcomes and winning moves";
  }

  Offer offer(const Problem& problem, Quantity wanted, Budget& budget) const override {
    const Game& game = *problem.game;
    if (wanted == Quantity::cost) return Offer::decline("lengths do not add like Grundy values");
    if (game.misere()) return Offer::decline("misère values do not combine by XOR");
    if (subtraction_of(game) != nullptr) return offer_subtraction_sum(problem, budget);
    if (parts_of(game) == nullptr) return Offer::decline("the game does not split into a sum");
    // The octal engine finds the same values far sooner, whatever its estimate.
    if (octal_of(game) != nullptr) return {.last_resort = true};
    // Searching the parts is never more work than searching their product.
    return {.seconds = 0.01};
  }

  std::unique_ptr<Solution> solve(const Problem& problem, Quantity, Budget& budget) const override {
    if (subtraction_of(*problem.game) != nullptr) return solve_subtraction_sum(problem, budget);
    return solve_parts(problem, budget);
  }
};

}  // namespace

const Engine& grundy_engine() {
  static const GrundyEngine engine;
  return engine;
}

}  // namespace solver
