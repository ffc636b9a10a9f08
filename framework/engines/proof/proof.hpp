#pragma once

#include "core/engine.hpp"

namespace solver {

// Proves outcomes by depth-first proof-number search, with the game's search knowledge if any.
const Engine& proof_engine();

}  // namespace solver
