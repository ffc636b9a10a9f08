#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace solver::kernels {

// The Grundy values that have been seen among a heap's options.
class OptionValues {
 public:
  // Makes room for the values up to `bound`.
  void reach(std::size_t bound) { stamps_.resize(bound + 1); }
  void clear() {
    if (++stamp_ != 0) return;
    std::ranges::fill(stamps_, 0);
    stamp_ = 1;
  }
  bool contains(std::uint32_t value) const { return stamps_[value] == stamp_; }

  // Held in registers by a hot loop, which a store of bytes would otherwise make reload it.
  struct Adder {
    std::uint8_t* stamps;
    std::uint8_t stamp;
    void operator()(std::size_t value) const { stamps[value] = stamp; }
  };
  Adder adder() { return {stamps_.data(), stamp_}; }
  void add(std::uint32_t value) { stamps_[value] = stamp_; }

 private:
  std::vector<std::uint8_t> stamps_;
  std::uint8_t stamp_ = 1;
};

}  // namespace solver::kernels
