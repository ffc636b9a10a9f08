#include "walk.hpp"

namespace hex {

Colour colour_at(const Board& full, Spot spot) {
  const Shape shape = full.shape();
  if (shape.beyond(red, spot)) return red;
  return shape.beyond(blue, spot) || full.has(blue, shape.cell(spot)) ? blue : red;
}

Walk walk_edges(const Board& full) {
  const Shape shape = full.shape();
  Walk walk;
  Edge edge{{-1, shape.rows - 1}, {-1, shape.rows}};
  int across = 1;  // the direction from the left to the right
  for (;;) {
    // Three cells meet where an edge ends, and the one ahead replaces that of its own colour.
    const Spot ahead = edge.left + steps[turned(across, 5)];
    const bool turns_right = colour_at(full, ahead) == blue;
    (turns_right ? edge.left : edge.right) = ahead;
    across = turned(across, turns_right ? 1 : 5);
    if (!shape.holds(edge.left) && !shape.holds(edge.right)) break;
    walk.edges.push_back(edge);
  }
  walk.winner = edge.left.column < 0 ? red : blue;

  Board beside(shape);
  for (const Edge& step : walk.edges)
    if (const Spot spot = walk.winner == red ? step.right : step.left; shape.holds(spot))
      beside.put(walk.winner, shape.cell(spot));
  walk.chain = shortest_chain(beside, walk.winner);
  return walk;
}

}  // namespace hex
