#include "naive/generator.hpp"

namespace naive {

std::vector<std::uint64_t> sequence(std::uint64_t seed, std::uint64_t last) {
  std::vector<std::uint64_t> u{seed};
  while (u.size() <= last) u.push_back(15731 * u.back() % 32003);
  return u;
}

}  // namespace naive
