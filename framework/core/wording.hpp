#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace solver {

// "unknown key 'positons': did you mean 'positions'?", or the choices when none is close.
std::string unknown_name(std::string_view what, std::string_view name,
                         const std::vector<std::string>& known);

// "a, b or c", given "or".
std::string join_words(const std::vector<std::string>& words, std::string_view last_joint);

// A field's key as words: "last turn" for last_turn.
std::string spoken_name(std::string key);

std::string describe_bytes(double bytes);
std::string describe_seconds(double seconds);

// ASCII letters only; other bytes are kept.
std::string lower_case(std::string_view text);

// The text with control characters escaped, so that it cannot drive a terminal.
std::string printable(std::string_view text);

}  // namespace solver
