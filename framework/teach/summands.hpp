#pragma once

#include "engines/analyst.hpp"

namespace solver::teach {

// One of the games that are played side by side in a position.
struct Summand {
  std::string label;
  std::shared_ptr<Analyst> own_analyst;  // null if the whole position's analyst values it
  Position position;
};

// Empty unless the position is a sum of different games, or is provably that of the items of the
// list that it is written as.
std::vector<Summand> summands_of(Analyst& analyst, PositionView position);

}  // namespace solver::teach
