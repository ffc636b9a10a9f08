#pragma once

#include <string_view>

#include "core/data.hpp"

namespace solver {

// A position typed on a command line or in a form. `[15, 26]`, `(15, 26)` and `15,26` are lists,
// which may nest, and `{key: value}` is YAML. All else, such as `15 26` or `u(100) % 30`, stays
// one text for the game to read.
Data parse_position(std::string_view text, const Mark& mark);

}  // namespace solver
