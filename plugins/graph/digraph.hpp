#pragma once

#include <map>

#include "sdk/data.hpp"

namespace graph {

using namespace solver::sdk;

// Each vertex by name, and the vertices that its edges lead to, in the order written.
using Edges = std::map<std::string, std::vector<std::string>>;

// `source` is the rule that names the file.
Edges read_dot(const std::string& text, const Data& source);

}  // namespace graph
