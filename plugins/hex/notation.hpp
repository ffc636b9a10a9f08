#pragma once

#include <string>

#include "board.hpp"
#include "sdk/data.hpp"

namespace hex {

using solver::sdk::Data;

// "Red", and "red" for data.
inline const char* title_of(Colour colour) { return colour == red ? "Red" : "Blue"; }
inline const char* key_of(Colour colour) { return colour == red ? "red" : "blue"; }
inline const char* sides_of(Colour colour) {
  return colour == red ? "north to south" : "west to east";
}

std::string name_of(Shape shape);
std::string name_of(Shape shape, int cell);
std::vector<std::string> names_of(Shape shape, const std::vector<int>& cells);
// "a1 b2"
std::string list_of(Shape shape, const std::vector<int>& cells);

// Positions as the moves so far, "c3 c4", or as the stones, {red: c3 d3, blue: c4, turn: blue}.
class Notation {
 public:
  // A position forgets the order of its moves, so those of `start` are kept here for writing.
  Notation(Shape shape, bool swap_rule, const Data& start);

  Board read(const Data& data) const;
  // As moves, if any order of them leads here.
  Data write(const Board& board) const;

 private:
  std::vector<int> in_order_played(const Board& board, Colour colour) const;

  Shape shape_;
  bool swap_rule_;
  std::vector<int> first_stones_;
};

}  // namespace hex
