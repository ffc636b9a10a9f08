#pragma once

#include <string>

#include "core/budget.hpp"

namespace solver::pictures {

// What Graphviz's `dot` makes of the source, in a format such as "svg". It is run as a program,
// as its library would slow every start. Throws WriteError if it is not installed.
std::string run_graphviz(const std::string& source, const std::string& format, Budget& budget);

}  // namespace solver::pictures
