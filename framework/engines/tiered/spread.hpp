#pragma once

#include "engines/tiered/share.hpp"

// Retrograde steps, from positions to their parents. Every worker must call them.
namespace solver::tiered {

// Finishes a scanned tier. With un-moves it also marks, in the higher tiers, the parents of its
// losses as wins, so that their scans need not list them.
void spread_values(Share& share);

// Makes those marks again from a finished tier, in the tiers from `first_unfinished` up.
void spread_losses_again(Share& share, std::size_t first_unfinished);

}  // namespace solver::tiered
