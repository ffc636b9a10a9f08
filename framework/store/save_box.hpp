#pragma once

#include "store/contents.hpp"
#include "store/writer.hpp"

namespace solver::store {

// Writes the arrays that the table still lacks of a part that is not tiers. Their values come from
// `engines`, or if there are none from whichever is cheapest.
void save_box(const Part& part, const Problem& problem, const std::vector<const Engine*>& engines,
              TableWriter& writer, Budget& budget);

}  // namespace solver::store
