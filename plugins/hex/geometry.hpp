#pragma once

#include <algorithm>
#include <array>

namespace hex {

// Red joins north to south, Blue west to east.
enum Colour : int { red, blue };
constexpr Colour other(Colour colour) { return colour == red ? blue : red; }

// A cell, or a place just off the board. Both count from 0 at a1, the north-west corner.
struct Spot {
  int column = 0;
  int row = 0;

  friend constexpr Spot operator+(Spot a, Spot b) { return {a.column + b.column, a.row + b.row}; }
  friend bool operator==(Spot, Spot) = default;
};

// A cell's six neighbours, clockwise from the east:   4 5
//                                                    3 . 0
//                                                     2 1
inline constexpr std::array<Spot, 6> steps{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};
constexpr int turned(int direction, int by) { return (direction + by) % 6; }

struct Shape {
  int columns = 0;
  int rows = 0;

  int cells() const { return columns * rows; }
  bool is_square() const { return columns == rows; }
  int cell(Spot spot) const { return spot.row * columns + spot.column; }
  Spot spot(int cell) const { return {cell % columns, cell / columns}; }
  bool holds(Spot spot) const { return !beyond(red, spot) && !beyond(blue, spot); }
  // Whether the spot lies past one of that colour's two sides.
  bool beyond(Colour colour, Spot spot) const {
    return depth(colour, spot) < 0 || depth(colour, spot) >= span(colour);
  }
  // How many cells that colour has to cross, and how far across them a spot is.
  int span(Colour colour) const { return colour == red ? rows : columns; }
  static int depth(Colour colour, Spot spot) { return colour == red ? spot.row : spot.column; }
  // How many cells lie between this one and the nearest side.
  int margin(int cell) const {
    const auto [column, row] = spot(cell);
    return std::min({column, row, columns - 1 - column, rows - 1 - row});
  }
  // The board's one symmetry that keeps the colours is the half turn.
  int half_turn(int cell) const { return cells() - 1 - cell; }
  // On a square board, reflecting in the long diagonal exchanges the colours.
  int mirror(int cell) const { return cell % columns * columns + cell / columns; }
};

}  // namespace hex
