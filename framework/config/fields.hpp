#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/data.hpp"

namespace solver {

// Fails unless `data` is null, or a map with only `known` keys. `what` names it: "'strategy'".
// Keys that start with "x-" are the user's own, as a home for anchors.
void check_keys(const Data& data, std::string_view what, const std::vector<std::string>& known);

// The text of a scalar. `what` completes "expected ...".
const std::string& text_of(const Data& data, std::string_view what);

// A list's items; a lone value is a list of one, and null a list of none.
std::vector<Data> items_of(const Data& data);

}  // namespace solver
