#pragma once

#include <bit>
#include <bitset>

#include "sdk/plugin.hpp"

namespace quixo {

using namespace solver::sdk;

// A set of cells. Bit `row * size + column` is a cell:   0 1 2
//                                                        3 4 5
//                                                        6 7 8
using Cells = std::uint32_t;
inline constexpr unsigned most_cells = 16;

// The tiles of the player to move in the low half, and the opponent's in the high half.
using Tiles = std::uint32_t;
constexpr Cells own(Tiles tiles) { return tiles & 0xFFFF; }
constexpr Cells opposing(Tiles tiles) { return tiles >> most_cells; }
constexpr Tiles tiles_of(Cells own, Cells opposing) { return own | opposing << most_cells; }
constexpr Tiles change_sides(Tiles tiles) { return std::rotl(tiles, most_cells); }

inline constexpr std::array end_names{"top", "bottom", "left", "right"};

// One way to take a border tile and push it back in.
struct Push {
  Word row, column, end;
  Cells taken, entry;
  Tiles sliding;  // the cells, in both halves, that move one step towards the gap
  Tiles still;
  int step;

  // Both leave a gap: at the entry, and where the tile was taken.
  Tiles slide(Tiles tiles) const { return (tiles & still) | std::rotl(tiles & sliding, step); }
  Tiles slide_back(Tiles tiles) const {
    return (tiles & still) | (std::rotr(tiles, step) & sliding);
  }
};

class Board {
 public:
  explicit Board(unsigned size) : size_(size) {
    for (unsigned row = 0; row < size; ++row)
      for (unsigned column = 0; column < size; ++column)
        if (row == 0 || column == 0 || row == size - 1 || column == size - 1)
          add_pushes(row, column);
    const int down = static_cast<int>(size);
    for (int line = 0; line < down; ++line) {
      add_line(line * down, 1);
      add_line(line, down);
    }
    add_line(0, down + 1);
    add_line(down - 1, down - 1);
  }

  unsigned size() const { return size_; }
  Cells cell(unsigned row, unsigned column) const { return Cells{1} << (row * size_ + column); }
  // By row, then column, then end.
  const std::vector<Push>& pushes() const { return pushes_; }
  bool has_line(Cells cells) const { return has_line_[cells]; }

 private:
  void add_pushes(unsigned row, unsigned column) {
    const int down = static_cast<int>(size_);
    const unsigned last = size_ - 1;
    const std::array entries{cell(0, column), cell(last, column), cell(row, 0), cell(row, last)};
    const std::array steps{down, -down, 1, -1};
    const Cells taken = cell(row, column);
    for (Word end = 0; end < entries.size(); ++end) {
      Cells sliding = 0;
      for (Cells at = entries[end]; at != taken; at = std::rotl(at, steps[end])) sliding |= at;
      if (sliding == 0) continue;
      pushes_.push_back({row, column, end, taken, entries[end], tiles_of(sliding, sliding),
                         ~tiles_of(sliding | taken, sliding | taken), steps[end]});
    }
  }

  void add_line(int first, int step) {
    Cells line = 0;
    for (unsigned along = 0; along < size_; ++along) line |= Cells{1} << (first + along * step);
    for (Cells cells = line; cells < Cells{1} << (size_ * size_); cells = (cells + 1) | line)
      has_line_[cells] = true;
  }

  unsigned size_;
  std::vector<Push> pushes_;
  std::bitset<1 << most_cells> has_line_;
};

}  // namespace quixo
