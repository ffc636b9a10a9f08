#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/budget.hpp"
#include "core/position.hpp"

namespace solver {

// g(n + period) = g(n) + saltus for each n from the preperiod on.
struct Period {
  Word period;
  Word preperiod;
  Word saltus = 0;
  std::optional<Word> proved_by;  // the last heap that the proof needs; nothing if only observed

  // A heap with the same value, below preperiod + period. Needs a saltus of 0.
  Word reduce(Word heap) const {
    return heap < preperiod ? heap : preperiod + (heap - preperiod) % period;
  }
};

// Let a move take at most t tokens and leave at most k heaps. If g(n + p) = g(n) for each n with
// s <= n < k s + (k - 1) p + t, where s >= 1, then it holds for ever: past that bound the largest
// heap that a move leaves is in the periodic part, so the options of n and n + p have the same
// values. For k = 1 this is a repeated window, and for k = 2 it is Guy and Smith's theorem.
struct PeriodTheorem {
  Word most_taken;
  Word most_heaps;

  Word last_heap_needed(Word period, Word preperiod) const;
  // Completes "by ...".
  std::string name() const;
};

// The least period that the theorem proves from these values, which start at heap 0. Failing that,
// the least that holds through their second half and for three rounds, perhaps with a saltus.
std::optional<Period> find_period(std::span<const std::uint32_t> values,
                                  const std::optional<PeriodTheorem>& theorem, Budget& budget);

}  // namespace solver
