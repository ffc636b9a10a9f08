#include "analysis/verify.hpp"

namespace solver {

Verdict verify_claim(Survey& survey, const Formula& where, const Formula& claim) {
  Verdict verdict;
  Integer most_total = Box::any_total;
  survey.for_each(
      [&](Tuple tuple, PositionView position) {
        if (survey.evaluate(where, tuple, position) == 0) return;
        if (survey.evaluate(claim, tuple, position) != 0) {
          ++verdict.checked;
          return;
        }
        verdict.counterexample = to_position(position);
        most_total = total_of(tuple) - 1;
      },
      most_total);
  return verdict;
}

}  // namespace solver
