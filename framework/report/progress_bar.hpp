#pragma once

#include "core/budget.hpp"

namespace solver {

// Shows work that has gone on for over a second, if standard error is a terminal.
Budget::Observer progress_bar();

// Call before writing anything else to the terminal. It starts the second again.
void clear_progress_bar();

}  // namespace solver
