#pragma once

#include "expr/program.hpp"

namespace solver::expr {

// Fills in the program's code, constants and used variables from its text.
void parse(Program& program);

// Fails if the value that the code so far ends with is `prime(k)`, which as a test is always true.
void check_as_test(const Program& program);

}  // namespace solver::expr
