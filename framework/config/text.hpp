#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace solver {

std::string_view trimmed(std::string_view text);

// UTF-8 text with a word processor's non-breaking and thin spaces made plain, and its invisible
// ones removed.
std::string with_plain_spaces(std::string_view text);

// The trimmed parts between the commas that lie outside all brackets.
std::vector<std::string_view> split_at_commas(std::string_view text);

}  // namespace solver
