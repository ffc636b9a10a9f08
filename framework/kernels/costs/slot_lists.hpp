#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "kernels/costs/layouts.hpp"

// The moves along a row of wins, whose columns are in order of Grundy value, as lists of slots.
//
// A loss of length 2h is held as h + 1, and a win as its least losing option. So a loss is one
// more than its greatest option, and 0 stands for no option.
namespace solver::kernels {

// Lists are read this many slots at a time. They are padded with spare slots, which follow the
// row's own: first a group that is only written, then one slot that is only read.
inline constexpr std::size_t slot_group = 4;
inline constexpr std::size_t spare_slots = slot_group + 1;

// One list runs into the next.
template <class Slot>
struct ColumnMoves {
  const Slot* options;
  const Slot* parents;
  const Slot* end;
};

// Writes a column's two lists at `next`, and moves that on. `slot` is among its neighbours' slots.
template <class Slot>
ColumnMoves<Slot> list_moves(Slot*& next, const Slot* slot, Takes down, Takes up,
                             std::size_t first_spare) {
  const Slot* options = next;
  for (const std::uint64_t take : down) *next++ = *(slot - take);
  for (std::size_t at = down.size(); at % slot_group != 0; ++at) *next++ = first_spare + slot_group;
  const Slot* parents = next;
  for (const std::uint64_t take : up) *next++ = slot[take];
  for (std::size_t at = up.size(); at % slot_group != 0; ++at)
    *next++ = first_spare + at % slot_group;
  return {options, parents, next};
}

template <class Cell>
inline constexpr Cell no_losing_option = std::numeric_limits<Cell>::max();

// The loss in a column, given the greatest of its options in other rows.
template <class Cell, class Slot>
[[gnu::always_inline]] inline Cell finish_loss(const Cell* wins, const ColumnMoves<Slot>& column,
                                               unsigned greatest) {
  unsigned other = 0;
  for (const Slot* slots = column.options; slots != column.parents; slots += slot_group) {
    greatest = std::max(greatest, std::max<unsigned>(+wins[slots[0]], +wins[slots[1]]));
    other = std::max(other, std::max<unsigned>(+wins[slots[2]], +wins[slots[3]]));
  }
  greatest = std::max(greatest, other);
  if (greatest == no_losing_option<Cell>) throw CellOverflow();
  return static_cast<Cell>(greatest + 1);
}

template <class Cell, class Slot>
[[gnu::always_inline]] inline void tell_parents(Cell* wins, const ColumnMoves<Slot>& column,
                                                unsigned loss) {
  for (const Slot* slots = column.parents; slots != column.end; slots += slot_group) {
    // Every load comes before the stores, which it would otherwise have to wait for.
    const std::size_t a = slots[0], b = slots[1], c = slots[2], d = slots[3];
    const unsigned at_a = wins[a], at_b = wins[b], at_c = wins[c], at_d = wins[d];
    wins[a] = std::min(at_a, loss);
    wins[b] = std::min(at_b, loss);
    wins[c] = std::min(at_c, loss);
    wins[d] = std::min(at_d, loss);
  }
}

// Returns make(Cell()) for the narrowest cell that holds every length.
template <class Make>
std::unique_ptr<CostTable> with_narrowest_cells(Make&& make) {
  try {
    return make(std::uint8_t());
  } catch (const CellOverflow&) {
    try {
      return make(std::uint16_t());
    } catch (const CellOverflow&) {
      return make(std::uint32_t());
    }
  }
}

}  // namespace solver::kernels
