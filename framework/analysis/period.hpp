#pragma once

#include <functional>

#include "core/engine.hpp"
#include "engines/heap_values/period.hpp"

namespace solver {

struct PeriodQuestion {
  // Sets the game up for one heap of this size.
  std::function<std::shared_ptr<const Game>(Word heap)> open;
  // Without it, the search ends at a fixed bound or after a fixed amount of work.
  std::optional<Word> last;
  std::vector<const Engine*> engines;  // empty to choose freely
};

struct PeriodFinding {
  std::optional<Period> period;
  std::optional<PeriodTheorem> theorem;  // that applies to the game, whether or not it sufficed
  Word checked = 0;                      // the last heap whose value was found
  Word largest_value = 0;
  Word first_heap_with_largest = 0;
  std::vector<std::uint32_t> first_values;  // through one period, if that is short
  Word first_heap = 0;                      // the least that is a legal position
};

// The least period of one heap's Grundy values. It stops as soon as one is proved.
PeriodFinding seek_period(const PeriodQuestion& question, Budget& budget);

}  // namespace solver
