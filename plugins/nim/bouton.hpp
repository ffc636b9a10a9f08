#pragma once

#include "sdk/plugin.hpp"

namespace nim {

// Bouton's theorem and its construction of a winning move, worked on these heaps.
solver::sdk::Explanation explain_bouton(const solver::sdk::Words& heaps, bool misere);

}  // namespace nim
