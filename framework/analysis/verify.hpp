#pragma once

#include "analysis/survey.hpp"

namespace solver {

struct Verdict {
  std::optional<Position> counterexample;
  std::uint64_t checked = 0;  // positions that passed the filter and the claim
};

// The counterexample with the least total of coordinates, and of those the first.
Verdict verify_claim(Survey& survey, const Formula& where, const Formula& claim);

}  // namespace solver
