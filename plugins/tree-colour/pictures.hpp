#pragma once

#include "shape.hpp"

namespace tree_colour {

std::string draw_tree(const Shape& shape, const Leaves& leaves);

// For the browser:
//
//   kind    "tree"
//   height  h
//   levels  h + 1 strings, from the root down, with a letter for each node: R, B or '.'
//   named   the leaf that Alice must now colour, or null when Robert is to move
//   dead    the blank leaves that lie under a coloured node
Data tree_scene(const Shape& shape, const Leaves& leaves);

}  // namespace tree_colour
