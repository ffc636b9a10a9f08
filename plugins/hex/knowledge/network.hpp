#pragma once

#include <vector>

#include "inferior.hpp"

namespace hex {

// Bounds the memory on a large board. Groups past it still conduct, through Network::reach.
inline constexpr int most_anchors = 32;

// The board as one colour sees it: empty cells, and anchors. Anchors 0 and 1 are its two sides,
// with the stones joined to them; the rest are its other groups.
template <class Set>
struct Network {
  Set empty;
  std::vector<Set> liberties;    // of each anchor: the empty cells that touch it
  std::vector<Set> adjacent;     // of each empty cell: the empty cells next to it
  std::vector<Set> reach;        // ... and those that touch an anchor that it touches
  std::vector<Set> gains;        // ... and those that a stone on it captures or kills
  std::vector<Set> first_gains;  // ... of which these need no others

  // Few of a cell's gains that hold `wanted` and need no others.
  Set capturing(int cell, Set wanted) const {
    return wanted.within(first_gains[cell]) ? first_gains[cell] : gains[cell];
  }

  int anchors() const { return static_cast<int>(liberties.size()); }

  // The empty cells on which a stone of this colour leaves no chain any use for `cell`.
  Set bypassers(int cell) const {
    Set found = reach[cell];
    for (int side : {0, 1})
      if (liberties[side].has(cell)) found &= liberties[side];
    for (int next : reach[cell]) found &= reach[next] | Set::only(next);
    return found;
  }

  // Those on which a stone of the other colour does: all that `cell` then joins is joined anyway.
  Set blockers(int cell) const {
    if (liberties[0].has(cell) && liberties[1].has(cell)) return {};
    Set found = empty - Set::only(cell);
    const auto needs_one_of = [&](Set cells) { found &= cells.size() == 1 ? cells : Set{}; };
    for (int side : {0, 1})
      if (const Set apart = reach[cell] - liberties[side]; liberties[side].has(cell) && apart.any())
        needs_one_of(apart);
    for (int next : reach[cell]) {
      const Set apart = reach[cell] - reach[next] - Set::only(next);
      if (apart.any()) found &= Set::only(next) | (apart.size() == 1 ? apart : Set{});
      if (found.none()) break;
    }
    return found;
  }

  // The colour must not have joined its sides yet.
  void build(const Grid<Set>& grid, const Stones<Set>& stones, Colour colour) {
    empty = grid.empty(stones);
    find_anchors(grid, stones[colour], colour);
    for (auto* sets : {&adjacent, &reach, &gains, &first_gains}) sets->resize(grid.shape().cells());
    for (int cell : empty) {
      reach[cell] = adjacent[cell] = grid.neighbours(cell) & empty;
      Stones<Set> after = stones;
      after[colour] |= Set::only(cell);
      gains[cell] = first_gains[cell] = Rings<Set>(grid, after).free_for(colour);
      if (gains[cell].none()) continue;
      after[colour] |= gains[cell];
      gains[cell] |= free_cells(grid, after, colour);
    }
    for (const Set& touching : liberties)
      for (int cell : touching) reach[cell] |= touching - Set::only(cell);
    if (anchors() > most_anchors) liberties.resize(most_anchors);
  }

 private:
  void find_anchors(const Grid<Set>& grid, Set stones, Colour colour) {
    liberties.clear();
    for (int which : {0, 1}) {
      const Set side = grid.side(colour, which);
      const Set group = grid.chain(side, stones);
      liberties.push_back((grid.around(group) | side) & empty);
      stones -= group;
    }
    while (stones.any()) {
      const Set group = grid.chain(Set::only(stones.first()), stones);
      if (const Set touching = grid.around(group) & empty; touching.size() > 1)
        liberties.push_back(touching);
      stones -= group;
    }
  }
};

}  // namespace hex
