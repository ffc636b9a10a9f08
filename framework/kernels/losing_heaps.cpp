#include "kernels/losing_heaps.hpp"

#include <cmath>

#include "kernels/sieve/sieve.hpp"

namespace solver::kernels {
namespace {

constexpr unsigned largest_modulus = 128;

double sieve_bytes(std::uint64_t last) { return static_cast<double>(last) * (17.0 / 16 / 8); }

// Below this many takes, a block is done sooner than threads can hand it on.
unsigned sieve_threads(double takes, unsigned threads) { return takes < 1000 ? 1 : threads; }

BitPlanes planes_for_losses(Takes takes, std::uint64_t last, bool misere, unsigned modulus,
                            Budget& budget) {
  Reservation(budget, "the sieve").resize(sieve_bytes(last));  // before any time goes on a sample
  if (modulus == 0)
    modulus = LosingHeaps::best_modulus(takes, last, misere, largest_modulus, budget);
  return {last, modulus, budget};
}

}  // namespace

LosingHeaps::LosingHeaps(Takes takes, std::uint64_t last, bool misere, Budget& budget,
                         unsigned modulus)
    : planes_(planes_for_losses(takes, last, misere, modulus, budget)) {
  takes = takes_up_to(takes, last);
  const auto report = [&](std::size_t block) {
    const double fraction = static_cast<double>(block) / static_cast<double>(planes_.blocks());
    if (block % 16 == 0 || takes.size() > 1000) budget.progress("losing heaps", fraction);
  };
  const std::uint64_t first_move = takes.empty() ? last + 1 : takes.front();
  count_ = Sieve(takes, planes_, budget)
               .run({.least = misere ? first_move : 0,
                     .threads = modulus != 0 ? budget.threads()
                                             : sieve_threads(static_cast<double>(takes.size()),
                                                             budget.threads()),
                     .after_block = report});
}

unsigned LosingHeaps::best_modulus(Takes takes, std::uint64_t last, bool misere, unsigned most,
                                   Budget& budget) {
  // There should be blocks enough to learn from, and a plan no larger than the planes.
  const std::uint64_t count = takes_up_to(takes, last).size();
  if (count < 64) return 1;
  const std::uint64_t plannable = std::max<std::uint64_t>(last / 64, 1 << 20) / count;
  most = std::min<std::uint64_t>(
      {most, last / block_bits / 64, std::max<std::uint64_t>(plannable, 2)});
  if (most < 2) return 1;
  return choose_modulus(LosingHeaps(takes, last / 32, misere, budget).planes_, takes, last, most);
}

Effort LosingHeaps::effort(const Census& census, std::uint64_t last, unsigned threads) {
  const double heaps = static_cast<double>(last) + 1;
  const double takes = census.takes(heaps);
  const double within = census.share_of_losses(heaps) * (15 + census.takes(block_bits) / 2);
  // Residues save between nothing and nearly all of the work. This is near the middle.
  const double nanoseconds = 0.3 + within + 1e-3 * census.mean_takes(heaps);
  return {sieve_bytes(last) + 48 * takes,
          1e-9 * heaps * nanoseconds / sieve_threads(takes, threads)};
}

std::uint64_t LosingHeaps::next(std::uint64_t heap) const {
  const unsigned modulus = planes_.modulus();
  const std::uint64_t start = heap / modulus;
  const std::uint64_t start_residue = heap % modulus;
  std::uint64_t found = last() + 1;
  for (std::uint64_t word = start / 64; found > last() && 64 * word * modulus <= last(); ++word) {
    for (unsigned residue = 0; residue < modulus; ++residue) {
      std::uint64_t bits = planes_.words(residue)[word];
      if (word == start / 64)
        bits &= ~std::uint64_t{residue < start_residue ? 1U : 0U} << start % 64;
      if (bits != 0)
        found = std::min(found, (64 * word + std::countr_zero(bits)) * modulus + residue);
    }
  }
  return found;
}

}  // namespace solver::kernels
