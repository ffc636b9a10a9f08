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

// The moves so far, "c3 c4", or the stones, {red: c3 d3, blue: c4, turn: blue}.
Board read_board(const Data& data, Shape shape, bool swap_rule);
// As moves, if any order of them leads here.
Data write_board(const Board& board, bool swap_rule);

}  // namespace hex
