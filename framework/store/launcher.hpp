#pragma once

#include "engines/tiered/network.hpp"

namespace solver::store {

// Joins the other ranks if a launcher such as mpirun started this process; otherwise null.
tiered::Network* join_network();

}  // namespace solver::store
