#pragma once

#include "board.hpp"

namespace hex {

// The edge between two neighbours, one of which may lie in the border.
struct Edge {
  Spot left;   // blue
  Spot right;  // red
};

// Gale's proof that Hex has no draws: from the south-west corner of a full board, follow the
// edges that have blue on the left and red on the right.
struct Walk {
  std::vector<Edge> edges;
  Colour winner = red;     // Red if it leaves at the north-west corner, Blue at the south-east
  std::vector<int> chain;  // a winning one, among the winner's stones beside the walk

  const char* exit() const { return winner == red ? "north-west" : "south-east"; }
};

Walk walk_edges(const Board& full);

// The stone or border at a spot on a full board or next to it.
Colour colour_at(const Board& full, Spot spot);

}  // namespace hex
