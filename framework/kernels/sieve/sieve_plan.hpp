#pragma once

#include <cstdint>
#include <span>

#include "kernels/sieve/bit_planes.hpp"
#include "kernels/takes.hpp"

namespace solver::kernels {

// For each plane, where the options of a block lie in the dense planes. The densest come first,
// so that a block with no member is seen to be full as early as can be.
class SievePlan {
 public:
  explicit SievePlan(Budget& budget) : memory_(budget, "the sieve") {}

  // The takes are divided by the modulus.
  // `densities` has each plane's share of members, or 0 for a plane that is to be left out.
  void build(const BitPlanes& members, std::span<const Takes> takes_by_residue,
             std::span<const double> densities);
  // Marks in a stretch each heap that has one of those options among the members.
  void apply(const BitPlanes& members, unsigned residue, std::size_t block,
             std::uint64_t* stretch) const {
    lists_.apply(residue, members.words(0, block), stretch);
  }

 private:
  Reservation memory_;
  ShiftedOrs lists_;
};

// The modulus, up to `most`, under which a sieve to `last` should be quickest. It judges by a
// smaller sieve, in which the losses crowd into some residues and leave others empty.
unsigned choose_modulus(const BitPlanes& sample, Takes takes, std::uint64_t last, unsigned most);

}  // namespace solver::kernels
