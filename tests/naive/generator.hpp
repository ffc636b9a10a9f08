#pragma once

#include <cstdint>
#include <vector>

namespace naive {

// u(0) to u(last), one step at a time.
std::vector<std::uint64_t> sequence(std::uint64_t seed, std::uint64_t last);

}  // namespace naive
