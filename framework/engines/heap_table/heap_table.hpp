#pragma once

#include "core/engine.hpp"

namespace solver {

// Hands a subtraction game, on any number of heaps, to the kernels.
const Engine& heap_table_engine();

}  // namespace solver
