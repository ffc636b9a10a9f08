#include "core/integer.hpp"

#include <fmt/format.h>

namespace solver {

std::string to_string(Integer value) { return fmt::format("{}", value); }

}  // namespace solver
