#include "kernels/sieve/sieve_plan.hpp"

#include <vector>

namespace solver::kernels {
namespace {

std::vector<unsigned> densest_first(std::span<const double> densities) {
  std::vector<unsigned> order;
  for (unsigned residue = 0; residue < densities.size(); ++residue)
    if (densities[residue] > 0) order.push_back(residue);
  std::ranges::stable_sort(order, std::greater(), [&](unsigned at) { return densities[at]; });
  return order;
}

// How `total` numbers that are like the samples spread over the residues.
std::vector<double> spread(std::span<const std::uint32_t> samples, unsigned modulus, double total) {
  std::vector<double> counts(modulus);
  const double weight = total / static_cast<double>(samples.size());
  for (const std::uint32_t sample : samples) counts[sample % modulus] += weight;
  return counts;
}

// Cycles for one block of one plane, given the takes of each residue.
double plane_cycles(unsigned target, std::span<const double> densities,
                    std::span<const unsigned> order, std::span<const double> takes) {
  constexpr double cycles_a_stretch = 11;
  constexpr double cycles_a_mark = 4;
  const double has_members = std::min(1.0, densities[target] * block_bits);
  double cycles = 600;
  double options = 0;
  for (const unsigned source : order) {
    const double count = takes[target + (target < source ? takes.size() : 0) - source];
    const double marking = cycles_a_mark * densities[source] * block_bits;
    if (marking < cycles_a_stretch) {
      cycles += count * marking;
      continue;
    }
    const double to_fill =
        std::clamp((ShiftedOrs::hits_to_fill - options) / densities[source], 0.0, count);
    cycles += cycles_a_stretch * (to_fill + has_members * (count - to_fill));
    options += count * densities[source];
  }
  return cycles;
}

}  // namespace

void SievePlan::build(const BitPlanes& members, std::span<const Takes> takes_by_residue,
                      std::span<const double> densities) {
  const unsigned modulus = members.modulus();
  const std::vector<unsigned> sources = densest_first(densities);
  std::size_t takes = 0;
  for (const Takes some : takes_by_residue) takes += some.size();
  const double bytes = 9.0 * static_cast<double>(takes * (sources.size() + 1));
  memory_.resize(std::max(bytes, static_cast<double>(memory_.bytes())));
  lists_.reset(takes * sources.size());
  for (unsigned target = 0; target < modulus; ++target) {
    for (const unsigned source : sources) {
      const std::int64_t plane = 64 * (members.words(source) - members.words(0));
      const unsigned carry = source > target ? 1 : 0;
      for (const std::uint64_t bits : takes_by_residue[target + carry * modulus - source])
        lists_.add(plane - static_cast<std::int64_t>(bits + carry), densities[source]);
    }
    lists_.end_list();
  }
}

unsigned choose_modulus(const BitPlanes& sample, Takes takes, std::uint64_t last, unsigned most) {
  constexpr std::size_t enough = 2048;
  std::vector<std::uint32_t> losses;
  const std::size_t end = std::min<std::size_t>(sample.blocks(), (1ULL << 32) / sample.span());
  std::size_t first = end;
  for (; first > end / 2 && losses.size() < enough; --first)
    for (unsigned residue = 0; residue < sample.modulus(); ++residue)
      sample.for_each(residue, first - 1, first,
                      [&](std::uint64_t heap) { losses.push_back(heap); });
  const Takes typical = takes_up_to(takes, last / 2);
  if (losses.empty() || typical.empty()) return 1;
  const std::uint64_t heaps =
      std::min(sample.last() + 1, end * sample.span()) - first * sample.span();
  const double density = static_cast<double>(losses.size()) / static_cast<double>(heaps);
  const Takes lowest = takes_up_to(takes.first(std::min(typical.size(), enough)), ~0U);
  const std::vector<std::uint32_t> some_takes(lowest.begin(), lowest.end());

  const auto cycles_a_heap = [&](unsigned modulus) {
    const auto densities = spread(losses, modulus, density * modulus);
    const auto counts = spread(some_takes, modulus, static_cast<double>(typical.size()));
    const auto order = densest_first(densities);
    double cycles = 0;
    for (unsigned target = 0; target < modulus; ++target)
      cycles += plane_cycles(target, densities, order, counts);
    const double within = static_cast<double>(takes_up_to(takes, block_bits * modulus).size());
    const double planning = 300.0 * static_cast<double>(order.size() * typical.size());
    const double live = static_cast<double>(order.size()) / modulus;
    return cycles / block_bits / modulus + density * (2 * live * within + 4 * modulus) +
           planning / static_cast<double>(last);
  };
  unsigned best = 1;
  double least = cycles_a_heap(1);
  for (unsigned modulus = 2; modulus <= most; ++modulus) {
    // A sample looks a little uneven under any large modulus.
    if (const double cycles = cycles_a_heap(modulus); cycles < 0.9 * least) {
      best = modulus;
      least = cycles;
    }
  }
  return best;
}

}  // namespace solver::kernels
