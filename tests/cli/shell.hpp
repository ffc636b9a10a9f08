#pragma once

#include "support/process.hpp"

// The script finds the program in $0.
inline support::Finished in_shell(const std::string& script, const std::string& folder = {}) {
  return support::run_program({"bash", "-c", script, support::solver_path()}, {.folder = folder});
}
