#pragma once

#include <cstdint>

namespace solver {

// The `random` section of a game file: u(0) is the seed, u(n) = multiplier * u(n-1) mod modulus.
struct Generator {
  std::uint64_t seed = 1;
  std::uint64_t multiplier = 15731;
  std::uint64_t modulus = 32003;

  std::uint64_t after(std::uint64_t value) const;
  // u(n), in time proportional to log n.
  std::uint64_t at(std::uint64_t n) const;
};

}  // namespace solver
