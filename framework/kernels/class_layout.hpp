#pragma once

#include <cstdint>
#include <vector>

#include "kernels/buffer.hpp"
#include "kernels/rows.hpp"
#include "kernels/subtraction_grundy.hpp"

namespace solver::kernels {

// The smallest heap is the column, and the others make the row. A class is the rows, or the
// columns, of one Grundy value. A position is a loss exactly when its row and its column are of
// one class, so the losses of a class fill a matrix.
struct Classes {
  // The class of a row or a column, and how many of that class come before it.
  struct Member {
    std::uint32_t value;
    std::uint32_t rank;
  };

  Classes(const Heaps& heaps, Takes takes, Budget& budget);

  Takes takes;
  SubtractionGrundy grundy;
  Rows rows;
  Buffer<Member> row_members;
  Buffer<Member> column_members;
  std::vector<std::size_t> rows_in_class;
  // How many takes are at most each column.
  Buffer<std::uint32_t> takes_within;
};

// A range of columns, which one thread works through from the first row to the last. It keeps one
// row of wins, with the columns in order of class, so that a row's losses match one run of slots.
struct Strip {
  // The strip's part of the matrix of one class.
  struct Block {
    std::uint32_t first_rank = 0;
    std::uint32_t columns = 0;
    std::uint32_t stride = 0;  // `columns`, rounded up to a run
    std::uint32_t first_slot = 0;
    std::size_t first_cell = 0;
  };

  std::size_t first = 0;
  std::size_t end = 0;
  std::size_t slots = 0;
  std::size_t cells = 0;
  std::vector<Block> blocks;

  // Where a row's losses start.
  std::size_t cell_of(Classes::Member row) const {
    const Block& block = blocks[row.value];
    return block.first_cell + std::size_t{row.rank} * block.stride;
  }
  // How far a column is from the start of its run.
  std::size_t lane_of(Classes::Member column) const {
    return column.rank - blocks[column.value].first_rank;
  }
  std::size_t slot_of(Classes::Member column) const {
    return blocks[column.value].first_slot + lane_of(column);
  }
};

// How many strips of equal work keep the threads busy without making runs and lists too short.
std::size_t strip_count(double columns, bool mirrored, unsigned threads);
std::vector<Strip> cut_strips(const Classes& classes, bool mirrored, std::size_t cell_bytes,
                              unsigned threads);

// The moves along a row that touch one strip, as lists of slots. They are the same in every row.
class StripMoves {
 public:
  // Lists are read this many slots at a time. They are padded with spare slots, which follow the
  // strip's own: first a group that is only written, then one slot that is only read.
  static constexpr std::size_t group = 4;
  static constexpr std::size_t spare_slots = group + 1;

  // Both lists go from the lowest column up.
  struct Column {
    std::uint32_t column;
    std::uint32_t parents_below;   // how many of its parents lie below the strip
    std::uint32_t takes_to_strip;  // how many takes leave at least the strip's first column
    std::uint32_t options_within;
    const std::uint16_t* parents;
    const std::uint16_t* options;
  };

  StripMoves(const Classes& classes, const Strip& strip, Budget& budget);
  // The columns of a class, by rank.
  const Column* of_class(std::uint32_t value) const { return columns_.data() + starts_[value]; }

 private:
  std::vector<std::size_t> starts_;
  Buffer<Column> columns_;
  Buffer<std::uint16_t> slots_;
};

}  // namespace solver::kernels
