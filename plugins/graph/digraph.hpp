#pragma once

#include <map>

#include "sdk/services.hpp"

namespace graph {

using namespace solver::sdk;

// Each vertex by name, and the vertices that its edges lead to, in the order written.
using Edges = std::map<std::string, std::vector<std::string>>;

// `file` is the rule that names it.
Edges read_dot(const Setup& setup, const Data& file);

}  // namespace graph
