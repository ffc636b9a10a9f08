#pragma once

#include <map>
#include <string>

#include "notation.hpp"
#include "walk.hpp"

namespace hex {

// The stones, with a mark in place of the dot on some empty cells.
std::string draw_cells(const Board& board, const std::map<int, char>& marks = {});
// The stones, and who moves or has won.
std::string draw_board(const Board& board);
std::string draw_walk(const Board& full, const Walk& walk);

// For the browser. docs/hex.md describes it.
Data scene_of(const Board& board);

}  // namespace hex
