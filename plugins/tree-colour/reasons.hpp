#pragma once

#include "sdk/capabilities/explanation.hpp"
#include "shape.hpp"

namespace tree_colour {

// Alice's invariant, worked on one position of normal play.
solver::sdk::Explanation explain_invariant(const Shape& shape, const Leaves& leaves);

}  // namespace tree_colour
