#pragma once

#include "core/engine.hpp"

namespace solver {

// Take-and-break games: a table of one heap's Grundy values, by the sparse-space method.
const Engine& octal_engine();

// Heaps of any size, once a theorem has proved that their values repeat.
const Engine& period_engine();

}  // namespace solver
