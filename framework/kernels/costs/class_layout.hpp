#pragma once

#include <cstdint>
#include <vector>

#include "kernels/buffer.hpp"
#include "kernels/costs/slot_lists.hpp"
#include "kernels/rows.hpp"
#include "kernels/vector_loops.hpp"

namespace solver::kernels {

// The smallest heap is the column, and the others make the row. A class is the columns of one
// Grundy value. A position is a loss exactly when its column's value is the XOR of the row's. So
// with the columns put in order of class, a row's losses match one run of slots.
struct ClassLayout {
  ClassLayout(const Heaps& heaps, Takes takes, Budget& budget);

  // How far a column is into a row's run: beyond its end, unless the position is a loss.
  std::size_t lane_of(std::size_t row, std::size_t column) const {
    return std::size_t{column_slots[column]} - runs[row].first_slot;
  }

  Takes takes;
  Rows rows;
  Buffer<Run> runs;  // of each row
  Buffer<std::uint32_t> column_slots;
  std::size_t slots = 0;
  std::size_t cells = 0;
};

// The moves along a row, which are the same in every row.
class RowMoves {
 public:
  RowMoves(const ClassLayout& layout, Budget& budget);
  // By slot. A slot that only pads its run has no lists.
  const ColumnMoves<std::uint32_t>* columns() const { return columns_.data(); }

 private:
  Buffer<ColumnMoves<std::uint32_t>> columns_;
  Buffer<std::uint32_t> lists_;
};

}  // namespace solver::kernels
