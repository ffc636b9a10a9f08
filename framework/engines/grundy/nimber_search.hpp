#pragma once

#include "core/engine.hpp"

namespace solver {

// A part has the Grundy value n exactly when the part plus a Nim heap of n is a loss. A win needs
// only one good move, so proving that visits far fewer parts than finding each option's value.
const Engine& nimber_search_engine();

}  // namespace solver
