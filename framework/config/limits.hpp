#pragma once

#include <cstddef>

// What an input may hold. docs/input.md states these.
namespace solver::input_limits {

inline constexpr std::size_t file_bytes = std::size_t{64} << 20;
// These three also hold once aliases are expanded.
inline constexpr std::size_t yaml_bytes = std::size_t{4} << 20;
inline constexpr std::size_t values = 500'000;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t positions = 100'000;

}  // namespace solver::input_limits
