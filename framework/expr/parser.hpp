#pragma once

#include "expr/program.hpp"

namespace solver::expr {

// Fills in the program's code, constants and used variables from its text.
void parse(Program& program);

}  // namespace solver::expr
