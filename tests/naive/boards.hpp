#pragma once

#include <string>
#include <utility>
#include <vector>

// Grundy values by the mex rule alone. In misère play a final position has the value 1.
namespace naive {

// Rows of '.' and '#'.
unsigned cram_grundy(const std::vector<std::string>& rows, bool misere = false);

// Vertex 0 is the ground.
using GreenEdges = std::vector<std::pair<int, int>>;
unsigned hackenbush_grundy(const GreenEdges& edges, bool misere = false);

}  // namespace naive
