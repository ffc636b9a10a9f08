#pragma once

#include <map>
#include <random>
#include <string>

namespace naive {

// Row by row from a1: 'r', 'b' or '.'.
struct HexBoard {
  int columns = 0;
  int rows = 0;
  std::string cells;
  char turn = 'r';

  std::string name(int cell) const;
  // {red: "a1 b2", blue: "c1", turn: red}
  std::string yaml() const;
};

// By union-find: 'r', 'b', or '.' if neither has joined its sides.
char hex_winner(const HexBoard& board);

// By minimax over every way to fill the board, for up to about 16 empty cells.
bool hex_mover_wins(const HexBoard& board);
// For each empty cell's name, whether the mover wins by taking it.
std::map<std::string, bool> hex_moves(const HexBoard& board);

// Stones of random colours, and either player to move. Unless the board is full, neither has won.
HexBoard random_hex_board(int columns, int rows, int empty, std::mt19937& random);

}  // namespace naive
