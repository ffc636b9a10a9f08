#pragma once

#include <string_view>

namespace solver {

// The table in abi/services.h of that name, or null.
const void* find_service(std::string_view name);

}  // namespace solver
