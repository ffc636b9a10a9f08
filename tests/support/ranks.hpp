#pragma once

#include "support/process.hpp"

// Open MPI listens on every address that it can find, so it is only ever run in a network
// namespace made for the purpose.
namespace support {

// Why ranks cannot be run here; empty if they can.
std::string why_no_ranks();

// Runs a command in a new network namespace, with `lo` up and an environment that suits mpirun.
Finished run_isolated(const std::vector<std::string>& command, Launch launch = {});

Finished run_solver_on_ranks(unsigned ranks, const std::vector<std::string>& arguments,
                             const Launch& launch = {});

}  // namespace support
