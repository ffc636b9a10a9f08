#include "naive/shuffle.hpp"

#include <numeric>
#include <utility>

#include "naive/generator.hpp"

namespace naive {

std::vector<std::uint64_t> shuffle(std::uint64_t seed, std::uint64_t size, std::uint64_t swaps) {
  const std::vector<std::uint64_t> u = sequence(seed, 2 * swaps);
  std::vector<std::uint64_t> slots(size);
  std::iota(slots.begin(), slots.end(), std::uint64_t{0});
  for (std::uint64_t i = 1; i <= swaps; ++i)
    std::swap(slots[u[2 * i - 1] % size], slots[u[2 * i] % size]);
  return slots;
}

}  // namespace naive
