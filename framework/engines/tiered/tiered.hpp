#pragma once

#include "core/engine.hpp"

namespace solver {

// Retrograde analysis in dense arrays, tier by tier, for any game with ranking.
const Engine& tiered_engine();

}  // namespace solver
