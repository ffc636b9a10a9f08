#include "drawing.hpp"

namespace hex {
namespace {

// Text written at any line and column.
class Canvas {
 public:
  void write(int x, int y, const std::string& text) {
    if (lines_.size() <= static_cast<std::size_t>(y)) lines_.resize(y + 1);
    if (lines_[y].size() < x + text.size()) lines_[y].resize(x + text.size(), ' ');
    lines_[y].replace(x, text.size(), text);
  }

  std::string text() const {
    std::string all;
    for (const std::string& line : lines_) (all += line) += '\n';
    return all;
  }

 private:
  std::vector<std::string> lines_;
};

std::string column_label(int column) { return {static_cast<char>('a' + column)}; }
std::string row_label(int row) { return (row < 9 ? " " : "") + std::to_string(row + 1); }

char letter_at(const Board& board, int cell) {
  if (board.is_free(cell)) return '.';
  return board.has(red, cell) ? 'R' : 'B';
}

std::string status_of(const Board& board) {
  if (const auto winner = board.winner())
    return std::string(title_of(*winner)) + " has joined " + sides_of(*winner);
  return std::string(title_of(board.mover())) + " to move, joining " + sides_of(board.mover());
}

Data pair_of(Spot spot) { return Data::list(std::array{spot.column, spot.row}); }

}  // namespace

std::string draw_cells(const Board& board, const std::map<int, char>& marks) {
  const Shape shape = board.shape();
  Canvas canvas;
  for (int column = 0; column < shape.columns; ++column)
    canvas.write(2 + 2 * column, 0, column_label(column));
  for (int row = 0; row < shape.rows; ++row) canvas.write(row, row + 1, row_label(row));
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const Spot spot = shape.spot(cell);
    canvas.write(3 + 2 * spot.column + spot.row, spot.row + 1,
                 {marks.contains(cell) ? marks.at(cell) : letter_at(board, cell)});
  }
  return canvas.text();
}

std::string draw_board(const Board& board) {
  if (!is_playable(board.shape())) return "An empty " + name_of(board.shape()) + " board\n";
  std::string text = draw_cells(board) + status_of(board) + "\n";
  if (board.colours_exchanged()) text += "After the swap, the first player has the blue stones\n";
  return text;
}

std::string draw_walk(const Board& full, const Walk& walk) {
  const Shape shape = full.shape();
  const auto x_of = [](Spot spot) { return 8 + 4 * spot.column + 2 * spot.row; };
  const auto y_of = [](Spot spot) { return 3 + 2 * spot.row; };
  Canvas canvas;
  for (int row = -1; row <= shape.rows; ++row)
    for (int column = -1; column <= shape.columns; ++column) {
      const Spot spot{column, row};
      const bool is_corner = shape.beyond(red, spot) && shape.beyond(blue, spot);
      if (is_corner && (row < 0) == (column < 0)) continue;  // an acute one touches no cell
      const char* letters = shape.holds(spot) ? "RB" : "rb";
      canvas.write(x_of(spot), y_of(spot), {letters[colour_at(full, spot)]});
    }
  for (int column = 0; column < shape.columns; ++column)
    canvas.write(x_of({column, -1}) - 1, 0, column_label(column));
  for (int row = 0; row < shape.rows; ++row)
    canvas.write(x_of({-2, row}), y_of({-2, row}), row_label(row));
  for (const int cell : walk.chain)
    canvas.write(x_of(shape.spot(cell)) - 1, y_of(shape.spot(cell)),
                 {'[', letter_at(full, cell), ']'});
  for (const auto& [left, right] : walk.edges) {
    const int slope = (x_of(right) - x_of(left)) * (y_of(right) - y_of(left));
    const char* slanting = slope > 0 ? "/" : "\\";
    canvas.write((x_of(left) + x_of(right)) / 2, (y_of(left) + y_of(right)) / 2,
                 slope == 0 ? "|" : slanting);
  }
  canvas.write(x_of({-1, shape.rows}) - 2, y_of({-1, shape.rows}) - 1, ">");
  return canvas.text();
}

Data scene_of(const Board& board) {
  const Shape shape = board.shape();
  if (!is_playable(shape)) return {};
  Data scene = Data::map({{"kind", "hex"}, {"columns", shape.columns}, {"rows", shape.rows}});
  for (const Colour colour : {red, blue})
    scene.add(key_of(colour), Data::list(names_of(shape, board.cells_of(colour))));
  const std::optional<Colour> winner = board.winner();
  scene.add("turn", key_of(board.mover()));
  scene.add("winner", winner ? Data(key_of(*winner)) : Data());

  std::vector<int> chain;
  Data walk_data;
  if (board.is_full()) {
    const Walk walk = walk_edges(board);
    Data edges = Data::list();
    for (const auto& [left, right] : walk.edges)
      edges.add(Data::map({{"left", pair_of(left)}, {"right", pair_of(right)}}));
    walk_data = Data::map({{"edges", edges}, {"exit", walk.exit()}});
    chain = walk.chain;
  } else if (winner) {
    chain = shortest_chain(board, *winner);
  }
  scene.add("chain", Data::list(names_of(shape, chain)));
  scene.add("walk", walk_data);
  return scene;
}

}  // namespace hex
