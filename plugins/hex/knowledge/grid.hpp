#pragma once

#include <array>
#include <vector>

#include "../geometry.hpp"

namespace hex {

// Each colour's stones.
template <class Set>
using Stones = std::array<Set, 2>;

// A board's shape as masks, so that one operation looks at every cell at once.
template <class Set>
class Grid {
 public:
  explicit Grid(Shape shape) : shape_(shape), neighbours_(shape.cells()) {
    for (int cell = 0; cell < shape.cells(); ++cell) add(cell);
  }

  Shape shape() const { return shape_; }
  Set all() const { return all_; }
  Set empty(const Stones<Set>& stones) const { return all_ - stones[red] - stones[blue]; }
  Set neighbours(int cell) const { return neighbours_[cell]; }
  // The cells along a colour's first (0) or second (1) side.
  Set side(Colour colour, int which) const { return sides_[colour][which]; }

  // The cells whose neighbour in that direction is in the set.
  Set facing(Set set, int direction) const {
    const int offset = shape_.cell(steps[direction]);
    if (offset == 0) return {};  // a slanting step on a board of one column
    return (offset > 0 ? set.lowered(offset) : set.raised(-offset)) & inner_[direction];
  }

  // For each direction, the cells that have one of these stones, or their colour's side, there.
  std::array<Set, 6> rings(Colour colour, Set stones) const {
    std::array<Set, 6> ring;
#pragma GCC unroll 6
    for (int d = 0; d < 6; ++d) ring[d] = facing(stones, d) | outer_[colour][d];
    return ring;
  }

  Set around(Set set) const {
    Set found;
#pragma GCC unroll 6
    for (int d = 0; d < 6; ++d) found |= facing(set, d);
    return found;
  }

  // The stones that are joined to one of the seeds.
  Set chain(Set seeds, Set stones) const {
    Set found = seeds & stones;
    for (Set fresh = found; fresh.any(); found |= fresh) fresh = (around(fresh) & stones) - found;
    return found;
  }

  bool joins_sides(Colour colour, Set stones) const {
    return chain(side(colour, 0), stones).meets(side(colour, 1));
  }

  Set half_turn(Set set) const {
    Set image;
    for (int cell : set) image |= Set::only(shape_.half_turn(cell));
    return image;
  }

 private:
  void add(int cell) {
    const Set self = Set::only(cell);
    const Spot spot = shape_.spot(cell);
    all_ |= self;
    for (int d = 0; d < 6; ++d) {
      const Spot next = spot + steps[d];
      for (Colour colour : {red, blue})
        if (shape_.beyond(colour, next)) outer_[colour][d] |= self;
      if (!shape_.holds(next)) continue;
      inner_[d] |= self;
      neighbours_[cell] |= Set::only(shape_.cell(next));
    }
    for (Colour colour : {red, blue}) {
      if (Shape::depth(colour, spot) == 0) sides_[colour][0] |= self;
      if (Shape::depth(colour, spot) == shape_.span(colour) - 1) sides_[colour][1] |= self;
    }
  }

  Shape shape_;
  Set all_;
  std::array<Set, 6> inner_;
  // Past an obtuse corner lies a spot that may count as either colour.
  std::array<std::array<Set, 6>, 2> outer_;
  std::array<std::array<Set, 2>, 2> sides_;
  std::vector<Set> neighbours_;
};

}  // namespace hex
