#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace solver::teach {

// One name a line.
std::vector<std::string> read_roster(std::string_view bytes, const std::string& source);

// The same for two spellings of a name that differ only in case, spacing or the kind of apostrophe.
std::string student_key(std::string_view name);

}  // namespace solver::teach
