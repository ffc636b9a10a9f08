#pragma once

#include <cstdint>
#include <vector>

#include "kernels/takes.hpp"

namespace solver::kernels {

// Statistics of a subtraction game, for estimates. They are counted on small heaps, in a few
// milliseconds at most, and carried to large ones by a power law.
class Census {
 public:
  // The set has no other members up to `known_to`; beyond that, it goes on as it began.
  // No question will be about a heap above `last`.
  Census(Takes takes, std::uint64_t known_to, std::uint64_t last);
  Census(Takes takes, std::uint64_t last) : Census(takes, last, last) {}

  double takes(double heap) const;
  double mean_takes(double heap) const;
  // These are of the heaps up to `heap`.
  double share_of_losses(double heap) const;
  double grundy_classes(double heap) const;
  // The chance that two heaps have the same Grundy value.
  double share_of_equal_pairs(double heap) const;

 private:
  struct Sample {
    double losses = 0;
    double classes = 0;
    double equal_pairs = 0;
  };
  Sample sample(double heap) const;
  double project(double Sample::*statistic, double heap) const;

  std::vector<std::uint64_t> takes_;
  double known_to_;
  std::vector<std::uint32_t> grundy_;
};

}  // namespace solver::kernels
