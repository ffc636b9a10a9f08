#pragma once

#include <cstdint>
#include <vector>

namespace solver {

// The least number that has not been added since the last clear(), which takes constant time.
class Mex {
 public:
  void clear() { ++round_; }

  void add(std::uint64_t value) {
    if (value >= seen_in_.size()) seen_in_.resize(2 * value + 1);
    seen_in_[value] = round_;
  }

  std::uint64_t value() const {
    std::uint64_t least = 0;
    while (least < seen_in_.size() && seen_in_[least] == round_) ++least;
    return least;
  }

 private:
  std::uint64_t round_ = 1;
  std::vector<std::uint64_t> seen_in_;
};

}  // namespace solver
