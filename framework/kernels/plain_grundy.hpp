#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernels/takes.hpp"

namespace solver::kernels {

// The mex loop, which is quickest where heaps or takes are few.
class PlainGrundy {
 public:
  explicit PlainGrundy(Takes takes) : takes_(takes), seen_at_(takes.size() + 1) {}

  // Works out the values from heap `first` on, given those below it.
  void fill(std::span<std::uint32_t> values, std::uint64_t first) {
    std::uint64_t* seen_at = seen_at_.data();
    Takes legal = takes_up_to(takes_, first);
    for (std::uint64_t heap = first; heap < values.size(); ++heap) {
      if (legal.size() < takes_.size() && takes_[legal.size()] == heap)
        legal = takes_.first(legal.size() + 1);
      for (const std::uint64_t take : legal) seen_at[values[heap - take]] = heap + 1;
      std::uint32_t mex = 0;
      while (seen_at[mex] == heap + 1) ++mex;
      values[heap] = mex;
    }
  }

 private:
  Takes takes_;
  std::vector<std::uint64_t> seen_at_;
};

}  // namespace solver::kernels
