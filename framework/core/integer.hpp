#pragma once

#include <string>

namespace solver {

// Wide enough for any heap, of either sign, and for the length of a game on many of them.
__extension__ using Integer = __int128;

std::string to_string(Integer value);

}  // namespace solver
