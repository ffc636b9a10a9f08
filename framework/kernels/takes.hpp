#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace solver::kernels {

// A subtraction set: positive and strictly increasing. Takes beyond the last heap are ignored.
using Takes = std::span<const std::uint64_t>;

inline Takes takes_up_to(Takes takes, std::uint64_t heap) {
  return {takes.begin(), std::upper_bound(takes.begin(), takes.end(), heap)};
}

// What a kernel expects to use, to within a small factor.
struct Effort {
  double bytes = 0;
  double seconds = 0;
};

}  // namespace solver::kernels
