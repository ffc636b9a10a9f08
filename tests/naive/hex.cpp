#include "naive/hex.hpp"

#include <numeric>
#include <vector>

namespace naive {
namespace {

char hex_opponent(char colour) { return colour == 'r' ? 'b' : 'r'; }

// A chain is never broken, so playing on until the board is full does not change the winner.
class HexMinimax {
 public:
  explicit HexMinimax(HexBoard board) : board_(std::move(board)) {
    std::size_t weight = 1;
    for (std::size_t cell = 0; cell < board_.cells.size(); ++cell) {
      if (board_.cells[cell] != '.') continue;
      free_.emplace_back(cell, weight);
      weight *= 3;
    }
    memo_.resize(weight);
  }

  bool wins(char colour, std::size_t code = 0) {
    if (memo_[code] != 0) return memo_[code] == 'w';
    bool full = true, found = false;
    for (const auto& [cell, weight] : free_) {
      if (board_.cells[cell] != '.') continue;
      full = false;
      found = wins_by(colour, code, cell, weight);
      if (found) break;
    }
    if (full) found = hex_winner(board_) == colour;
    memo_[code] = found ? 'w' : 'l';
    return found;
  }

  std::map<std::string, bool> moves() {
    std::map<std::string, bool> rated;
    for (const auto& [cell, weight] : free_)
      rated[board_.name(cell)] = wins_by(board_.turn, 0, cell, weight);
    return rated;
  }

 private:
  bool wins_by(char colour, std::size_t code, int cell, std::size_t weight) {
    board_.cells[cell] = colour;
    const bool lost = wins(hex_opponent(colour), code + weight * (colour == 'r' ? 1 : 2));
    board_.cells[cell] = '.';
    return !lost;
  }

  HexBoard board_;
  std::vector<std::pair<int, std::size_t>> free_;  // each with its place value in base 3
  std::vector<char> memo_;
};

}  // namespace

std::string HexBoard::name(int cell) const {
  return static_cast<char>('a' + cell % columns) + std::to_string(cell / columns + 1);
}

std::string HexBoard::yaml() const {
  std::map<char, std::string> names;
  for (int cell = 0; cell < columns * rows; ++cell) names[cells[cell]] += name(cell) + " ";
  return "{red: \"" + names['r'] + "\", blue: \"" + names['b'] +
         "\", turn: " + (turn == 'r' ? "red}" : "blue}");
}

char hex_winner(const HexBoard& board) {
  const int count = board.columns * board.rows;
  const int north = count, south = count + 1, west = count + 2, east = count + 3;
  std::vector<int> parent(count + 4);
  std::iota(parent.begin(), parent.end(), 0);
  const auto find = [&](int node) {
    while (parent[node] != node) node = parent[node] = parent[parent[node]];
    return node;
  };
  for (int cell = 0; cell < count; ++cell) {
    const int column = cell % board.columns, row = cell / board.columns;
    const char stone = board.cells[cell];
    const auto join_if = [&](bool touches, int node) {
      if (touches && (node >= count || board.cells[node] == stone)) parent[find(cell)] = find(node);
    };
    join_if(column > 0, cell - 1);
    join_if(row > 0, cell - board.columns);
    join_if(row > 0 && column + 1 < board.columns, cell - board.columns + 1);
    join_if(stone == 'r' && row == 0, north);
    join_if(stone == 'r' && row == board.rows - 1, south);
    join_if(stone == 'b' && column == 0, west);
    join_if(stone == 'b' && column == board.columns - 1, east);
  }
  if (find(north) == find(south)) return 'r';
  return find(west) == find(east) ? 'b' : '.';
}

bool hex_mover_wins(const HexBoard& board) { return HexMinimax(board).wins(board.turn); }

std::map<std::string, bool> hex_moves(const HexBoard& board) { return HexMinimax(board).moves(); }

HexBoard random_hex_board(int columns, int rows, int empty, std::mt19937& random) {
  const int count = columns * rows;
  const auto any_colour = [&] { return random() % 2 == 0 ? 'r' : 'b'; };
  HexBoard board{columns, rows, std::string(count, '.'), any_colour()};
  for (int left = count, tries = 0; left > empty; ++tries) {
    if (tries == 50 * count) return random_hex_board(columns, rows, empty, random);
    char& cell = board.cells[random() % count];
    if (cell != '.') continue;
    cell = any_colour();
    if (empty > 0 && hex_winner(board) != '.') {
      cell = '.';
    } else {
      --left;
    }
  }
  return board;
}

}  // namespace naive
