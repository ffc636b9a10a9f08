#pragma once

#include <cstdint>
#include <vector>

namespace naive {

// A seeded graph in tiers of `width` vertices. A move stays in its tier or drops one or two. With
// `cycles` it may go to any vertex of its tier, and otherwise only to a lower one.
// It is defined here so that a test plugin and a naive solver can share it.
inline std::vector<std::vector<std::uint64_t>> maze(std::uint64_t vertices, std::uint64_t width,
                                                    bool cycles, std::uint64_t seed) {
  const auto below = [&](std::uint64_t bound) {
    seed = seed * 6364136223846793005 + 1442695040888963407;
    return (seed >> 33) % bound;
  };
  std::vector<std::vector<std::uint64_t>> options(vertices);
  for (std::uint64_t from = 1; from < vertices; ++from) {
    const std::uint64_t tier = from / width;
    const std::uint64_t lowest = tier < 2 ? 0 : (tier - 2) * width;
    for (std::uint64_t moves = below(16) == 0 ? 0 : 1 + below(5); moves > 0; --moves) {
      const std::uint64_t to =
          cycles && below(4) > 0 ? tier * width + below(width) : lowest + below(from - lowest);
      if (to < vertices) options[from].push_back(to);
      if (to < vertices && below(8) == 0) options[from].push_back(to);  // two moves, one option
    }
  }
  return options;
}

}  // namespace naive
