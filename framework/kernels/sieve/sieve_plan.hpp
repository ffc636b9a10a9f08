#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kernels/sieve/bit_planes.hpp"
#include "kernels/takes.hpp"

namespace solver::kernels {

// For each plane, where the options of a block lie in the dense planes. The densest come first,
// so that a block with no member is seen to be full as early as can be.
class SievePlan {
 public:
  explicit SievePlan(Budget& budget) : memory_(budget, "the sieve") {}

  // `densities` has each plane's share of members, or 0 for a plane that is to be left out.
  void build(const BitPlanes& members, std::span<const Takes> takes_by_residue,
             std::span<const double> densities);
  // Marks in a stretch each heap that has one of those options among the members.
  void apply(const BitPlanes& members, unsigned residue, std::size_t block,
             std::uint64_t* stretch) const;

 private:
  // Offsets that share a shift are ORed together and shifted once.
  using Round = std::array<std::size_t, 9>;
  void close_round(std::vector<std::int64_t>& bit_offsets);

  Reservation memory_;
  std::vector<std::int64_t> offsets_;
  std::vector<Round> rounds_;
  std::vector<std::size_t> first_rounds_;
};

inline bool is_full(const std::uint64_t* stretch) {
  std::uint64_t all = ~std::uint64_t{0};
  for (std::size_t word = 0; word < stretch_words; ++word) all &= stretch[word];
  return ~all == 0;
}

// A block is likely to be full once its heaps have this many options among the members, on average.
inline constexpr double options_to_fill = 8.5;

// The modulus, up to `most`, under which a sieve to `last` should be quickest. It judges by a
// smaller sieve, in which the losses crowd into some residues and leave others empty.
unsigned choose_modulus(const BitPlanes& sample, Takes takes, std::uint64_t last, unsigned most);

}  // namespace solver::kernels
