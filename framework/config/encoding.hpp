#pragma once

#include <string>
#include <string_view>

namespace solver {

// Valid UTF-8, with no byte-order mark and with every line ending in "\n", from UTF-8, UTF-16,
// UTF-32 or Windows-1252. Control characters, the sign of a binary file, are an InputError.
std::string to_utf8(std::string_view bytes, const std::string& source);

}  // namespace solver
