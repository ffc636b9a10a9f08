#pragma once

#include "engines/tiered/share.hpp"

namespace solver::tiered {

// Lists the options of each position whose cell is empty, and rates it by those in lower tiers.
// Every worker must call it.
void scan_options(Share& share, Quantity wanted);

}  // namespace solver::tiered
