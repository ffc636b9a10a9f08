#pragma once

#include <functional>
#include <optional>

#include "sdk/setup.hpp"

namespace graph {

// What `work` returns when it is run in a child process; nothing if that crashes. The child is
// killed, and this throws, at Ctrl-C, at the time limit, or once it has taken `memory` bytes.
std::optional<std::string> run_in_child(const std::function<std::string()>& work,
                                        const solver::sdk::Host& host, solver::sdk::Word memory);

}  // namespace graph
