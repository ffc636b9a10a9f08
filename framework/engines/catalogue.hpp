#pragma once

#include <string_view>
#include <vector>

#include "core/engine.hpp"

namespace solver {

// Every engine. Where estimates cannot separate two, the earlier is tried first.
const std::vector<const Engine*>& all_engines();

// The least estimate in seconds; nothing if an engine that cannot tell may be needed.
std::optional<double> quickest_offer(const Problem& problem, Quantity wanted, Budget& budget);

// Throws InputError, with the closest name, if there is none.
const Engine& find_engine(std::string_view name);

}  // namespace solver
