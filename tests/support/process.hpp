#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace support {

struct Finished {
  int status = 0;  // the exit status, or 128 + the signal
  std::string out;
  std::string err;
  double seconds = 0;
  double peak_mebibytes = 0;
};

struct Launch {
  std::string input;
  std::vector<std::string> environment;  // NAME=VALUE, added to this process's
  std::string folder;                    // the source folder, if empty
};

// Runs a program, with no shell, and waits for it.
Finished run_program(const std::vector<std::string>& command, const Launch& launch = {});

std::string solver_path();
Finished run_solver(std::vector<std::string> arguments, const Launch& launch = {});

// Adds --format json and parses the output. Throws, with the program's message, unless it exits 0.
// A game file's text may be given as `input`, with "-" as the game.
nlohmann::json solver_json(std::vector<std::string> arguments, const std::string& input = {});

}  // namespace support
