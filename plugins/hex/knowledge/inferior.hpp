#pragma once

#include <array>

#include "grid.hpp"

// Dead and captured cells (Hayward and van Rijswijck), found from each cell's six neighbours.
//
// A cell is dead when its colour cannot matter. In each ring below, any chain through the middle
// cell has a way round it, whatever the unmarked neighbours become:
//
//     x x        x x        x x
//    x . x      x . ?      ? . ?
//     ? ?        ? o        o o
//
// A colour captures two adjacent cells when a stone in either kills the other: it can answer an
// intrusion at once, so it might as well own both. More stones never undo either fact.
namespace hex {

template <class Set>
class Rings {
 public:
  Rings(const Grid<Set>& grid, const Stones<Set>& stones)
      : grid_(grid),
        empty_(grid.empty(stones)),
        rings_{grid.rings(red, stones[red]), grid.rings(blue, stones[blue])} {}

  Set dead() const { return irrelevant() & empty_; }

  // Dead cells, and stones that would be dead cells.
  Set irrelevant() const {
    Set found;
    for (Colour colour : {red, blue}) {
      const auto &x = rings_[colour], &o = rings_[other(colour)];
#pragma GCC unroll 6
      for (int d = 0; d < 6; ++d) {
        const auto at = [d](const auto& ring, int by) { return ring[turned(d, by)]; };
        found |= x[d] & at(x, 1) & ((at(x, 2) & (at(x, 3) | at(o, 4))) | (at(o, 3) & at(o, 4)));
      }
    }
    return found;
  }

  // For each direction, the cells that would die if that colour took the empty neighbour there.
  std::array<Set, 6> killable(Colour colour) const {
    const auto &x = rings_[colour], &o = rings_[other(colour)];
    std::array<Set, 6> found;
#pragma GCC unroll 6
    for (int d = 0; d < 6; ++d) {
      const auto at = [d](const auto& ring, int by) { return ring[turned(d, by)]; };
      const Set ahead = at(x, 1) & ((at(x, 2) & (at(x, 3) | at(o, 4))) | (at(o, 3) & at(o, 4)));
      const Set behind = at(x, 5) & ((at(x, 4) & (at(x, 3) | at(o, 2))) | (at(o, 3) & at(o, 2)));
      const Set between = at(x, 1) & at(x, 5) & (at(x, 2) | at(x, 4) | at(o, 3));
      const Set opposite = at(o, 2) & at(o, 3) & at(o, 4);
      found[d] = (ahead | behind | between | opposite) & empty_ & grid_.facing(empty_, d);
    }
    return found;
  }

  Set captured(Colour colour) const {
    const std::array<Set, 6> dies = killable(colour);
    Set found;
#pragma GCC unroll 6
    for (int d = 0; d < 6; ++d) found |= dies[d] & grid_.facing(dies[turned(d, 3)], d);
    return found;
  }

  Set free_for(Colour colour) const { return dead() | captured(colour); }

 private:
  const Grid<Set>& grid_;
  Set empty_;
  std::array<std::array<Set, 6>, 2> rings_;
};

// The empty cells that a colour can be given for nothing: those it captures, and the dead.
template <class Set>
Set free_cells(const Grid<Set>& grid, Stones<Set> stones, Colour colour) {
  for (Set found;;) {
    const Set fresh = Rings<Set>(grid, stones).free_for(colour);
    if (fresh.none()) return found;
    found |= fresh;
    stones[colour] |= fresh;
  }
}

// Fills every dead and captured cell, which keeps the winner, whoever moves.
// Returns the cells that each colour captured.
template <class Set>
Stones<Set> fill_in(const Grid<Set>& grid, Stones<Set>& stones) {
  for (Stones<Set> captured;;) {
    const Rings<Set> rings(grid, stones);
    if (const Set dead = rings.dead(); dead.any()) {
      // Joining its neighbours keeps the groups few, and lets more rings match.
      const Set cell = Set::only(dead.first());
      const Set around = grid.neighbours(dead.first());
      stones[(around & stones[red]).size() >= (around & stones[blue]).size() ? red : blue] |= cell;
      continue;
    }
    Colour colour = red;
    Set fresh = rings.captured(colour);
    if (fresh.none()) fresh = rings.captured(colour = blue);
    if (fresh.none()) return captured;
    captured[colour] |= fresh;
    stones[colour] |= fresh;
  }
}

}  // namespace hex
