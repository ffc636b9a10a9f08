#pragma once

#include <string>
#include <vector>

#include "sdk/data.hpp"

namespace cram {

// A board as it is written: rows of equal length, with '.' for a free cell and '#' for a taken one.
using Rows = std::vector<std::string>;

// Reads 4x7, [4, 7], "..#/..." or a list of rows.
Rows read_rows(const solver::sdk::Data& data);

}  // namespace cram
