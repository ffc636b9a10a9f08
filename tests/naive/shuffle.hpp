#pragma once

#include <cstdint>
#include <vector>

namespace naive {

// The array 0..size-1 after `swaps` swaps of the slots u(2i-1) mod size and u(2i) mod size.
std::vector<std::uint64_t> shuffle(std::uint64_t seed, std::uint64_t size, std::uint64_t swaps);

}  // namespace naive
