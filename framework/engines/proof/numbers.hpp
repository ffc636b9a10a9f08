#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "core/value.hpp"

namespace solver::proof {

using Number = std::uint32_t;
inline constexpr Number infinite = std::numeric_limits<Number>::max();
// One position that has yet to be looked at. More than 1, so that fractions of it can be counted.
inline constexpr Number unit = 8;

// Only a settled position has an infinite number, however large a sum grows.
inline Number finite(std::uint64_t value) {
  return static_cast<Number>(std::min<std::uint64_t>(value, infinite - 1));
}

// About how many more positions must be settled to prove that the mover wins, or loses.
struct Numbers {
  Number win = unit;
  Number loss = unit;

  static Numbers of(Outcome outcome) {
    return outcome == Outcome::win ? Numbers{0, infinite} : Numbers{infinite, 0};
  }
  bool settled() const { return win == 0 || loss == 0; }
  // Of a settled position.
  Outcome outcome() const { return win == 0 ? Outcome::win : Outcome::loss; }
};

}  // namespace solver::proof
