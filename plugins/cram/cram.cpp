#include <cmath>

#include "board.hpp"
#include "region.hpp"
#include "sdk/plugin.hpp"

namespace cram {
namespace {

using namespace solver::sdk;

class Cram {
 public:
  static constexpr const char* summary = "Place a domino on two free cells";
  static constexpr const char* theorem = "the mirror strategy";

  using Position = Words;  // one bit for each free cell, row by row
  using Part = Region;
  struct Move {
    Word row;
    Word column;
    Word down;
  };

  explicit Cram(const Setup& setup) : misere_(setup.misere) {
    const Rows board = read_rows(setup.start);
    rows_ = board.size();
    columns_ = board[0].size();
    for (unsigned symmetry = 1; symmetry < (rows_ == columns_ ? 8 : 4); ++symmetry)
      images_.push_back(image_under(symmetry));
  }

  std::size_t position_words() const { return (area() + 63) / 64; }
  static bool counts_moves() { return false; }
  static std::vector<Attribute> attributes() {
    return {{"row"}, {"column"}, {.name = "direction", .is_label = true}};
  }

  template <class Emit>
  void moves(const Position& from, Emit&& emit) const {
    Position to = from;
    const auto place = [&](const Move& move, std::size_t first, std::size_t second) {
      if (!is_free(from, first) || !is_free(from, second)) return true;
      flip(to, first), flip(to, second);
      const bool wanted = emit(move, to);
      flip(to, first), flip(to, second);
      return wanted;
    };
    for (std::size_t row = 0, cell = 0; row < rows_; ++row) {
      for (std::size_t column = 0; column < columns_; ++column, ++cell) {
        if (column + 1 < columns_ && !place({row, column, 0}, cell, cell + 1)) return;
        if (row + 1 < rows_ && !place({row, column, 1}, cell, cell + columns_)) return;
      }
    }
  }

  Position read(const Data& data) const {
    const Rows board = read_rows(data);
    if (board.size() > rows_ || board[0].size() > columns_)
      data.fail("this does not fit on the " + size_text() + " board");
    return from_rows(board);
  }
  Data write(const Position& position) const {
    const Rows board = to_rows(position);
    return board == Rows(rows_, std::string(columns_, '.')) ? Data(size_text()) : Data::list(board);
  }
  static Data write_move(const Position&, const Move& move) {
    return Data::map({{"row", move.row},
                      {"column", move.column},
                      {"direction", move.down != 0 ? "down" : "across"}});
  }

  static std::vector<std::string> coordinates() { return {"rows", "columns"}; }
  std::optional<Position> position_at(std::span<const Word> size) const {
    if (size[0] == 0 || size[1] == 0 || size[0] > rows_ || size[1] > columns_) return {};
    return from_rows(Rows(size[0], std::string(size[1], '.')));
  }

  Position canonical(const Position& position) const {
    Position least = position;
    for (const auto& image : images_) {
      Position other(position.size());
      for_each_free(position, [&](std::size_t cell) { flip(other, image[cell]); });
      if (std::ranges::lexicographical_compare(other, least)) least = other;
    }
    return least;
  }

  template <class Emit>
  void split(Position rest, Emit&& emit) const {
    for (std::size_t cell = 0; cell < area(); ++cell) {
      if (!is_free(rest, cell)) continue;
      const Region piece = boxed(take_piece(rest, cell));
      Box(piece.width).for_each_region(piece.cells, emit);
    }
  }

  template <class Emit>
  static void part_options(const Region& region, Emit&& emit) {
    const Box box(region.width);
    std::array<Region, 6> parts;  // a domino has six neighbours
    box.for_each_option(region.cells, [&](Word cells) {
      std::size_t count = 0;
      box.for_each_region(cells, [&](const Region& part) { parts[count++] = part; });
      return emit(std::span(parts.data(), count));
    });
  }

  static Word part_size(const Region& region) {
    const Box box(region.width);
    return std::popcount(box.across(region.cells)) + std::popcount(box.down(region.cells));
  }

  // If the free cells look the same turned half round, a player can answer each domino with its
  // image. Only the centre can spoil that, and whoever fills it with a domino answers from then on.
  Value closed_form(const Position& position) const {
    std::vector<Cell> cells;
    for_each_free(position, [&](std::size_t cell) { cells.push_back(cell_at(cell)); });
    if (cells.empty()) return {.grundy = 0};
    const auto [first, last] = corners_of(cells);
    const Cell sum{first.row + last.row, first.column + last.column};
    for (const Cell& cell : cells)
      if (!is_free(position, (sum.row - cell.row) * columns_ + sum.column - cell.column)) return {};
    const std::size_t centre_cells = (sum.row % 2 + 1) * (sum.column % 2 + 1);
    if (centre_cells == 4 || !is_free(position, sum.row / 2 * columns_ + sum.column / 2))
      return {.grundy = 0};
    return centre_cells == 2 ? Value{.outcome = Outcome::win} : Value{};
  }

  Explanation explain(const Position& position) const {
    Explanation reasons;
    const auto outcome = misere_ || dominoes(position) == 0 ? Value{} : closed_form(position);
    if (outcome.grundy)
      reasons.text(
          "The free cells look the same turned half round, and no domino can overlap its own "
          "image. So the second player answers each domino with its image, and moves last.");
    if (outcome.outcome)
      reasons.text(
          "The free cells look the same turned half round. So the first player covers the two "
          "central cells, then answers each domino with its image, and moves last.");
    return reasons;
  }

  // Each further domino that overlaps the others adds about a fifth to the positions.
  Extent extent(const Position& position) const {
    double cells = 0;
    for_each_free(position, [&](std::size_t) { ++cells; });
    const double places = dominoes(position), apart = std::min(places, cells / 2);
    return {std::pow(2, apart) * std::pow(1.2, places - apart) / 8, places / 4};
  }

  std::string draw(const Position& position) const {
    const std::size_t margin = std::to_string(rows_ - 1).size();
    std::string text(margin, ' ');
    for (std::size_t column = 0; column < columns_; ++column)
      (text += ' ') += std::to_string(column % 10);
    std::size_t number = 0;
    for (const std::string& row : to_rows(position)) {
      const std::string label = std::to_string(number++);
      text += '\n' + std::string(margin - label.size(), ' ') + label;
      for (const char cell : row) (text += ' ') += cell;
    }
    return text + '\n';
  }
  Data scene(const Position& position) const {
    return Data::map({{"kind", "cram"},
                      {"rows", rows_},
                      {"columns", columns_},
                      {"cells", Data::list(to_rows(position))}});
  }

 private:
  struct Cell {
    std::size_t row, column;
  };

  std::size_t area() const { return rows_ * columns_; }
  Cell cell_at(std::size_t cell) const { return {cell / columns_, cell % columns_}; }
  std::string size_text() const { return std::to_string(rows_) + 'x' + std::to_string(columns_); }
  static bool is_free(const Position& cells, std::size_t cell) {
    return (cells[cell / 64] >> cell % 64 & 1) != 0;
  }
  static void flip(Position& cells, std::size_t cell) { cells[cell / 64] ^= Word{1} << cell % 64; }

  template <class Visit>
  static void for_each_free(const Position& cells, Visit&& visit) {
    for (std::size_t word = 0; word < cells.size(); ++word)
      for (Word rest = cells[word]; rest != 0; rest &= rest - 1)
        visit(word * 64 + std::countr_zero(rest));
  }

  double dominoes(const Position& position) const {
    double count = 0;
    moves(position, [&](const Move&, const Position&) { return ++count > 0; });
    return count;
  }

  Position from_rows(const Rows& board) const {
    Position position(position_words());
    for (std::size_t row = 0; row < board.size(); ++row)
      for (std::size_t column = 0; column < board[row].size(); ++column)
        if (board[row][column] == '.') flip(position, row * columns_ + column);
    return position;
  }
  Rows to_rows(const Position& position) const {
    Rows board(rows_, std::string(columns_, '#'));
    for_each_free(position, [&](std::size_t at) { board[at / columns_][at % columns_] = '.'; });
    return board;
  }

  // The bits of `symmetry` reverse the rows, reverse the columns and exchange the two.
  std::vector<std::size_t> image_under(unsigned symmetry) const {
    std::vector<std::size_t> image(area());
    for (std::size_t cell = 0; cell < area(); ++cell) {
      auto [row, column] = cell_at(cell);
      if ((symmetry & 1) != 0) row = rows_ - 1 - row;
      if ((symmetry & 2) != 0) column = columns_ - 1 - column;
      if ((symmetry & 4) != 0) std::swap(row, column);
      image[cell] = row * columns_ + column;
    }
    return image;
  }

  // Removes, and returns, the free cells that are joined to this one.
  std::vector<Cell> take_piece(Position& rest, std::size_t first) const {
    std::vector<Cell> piece;
    const auto take = [&](std::size_t row, std::size_t column) {
      if (row >= rows_ || column >= columns_ || !is_free(rest, row * columns_ + column)) return;
      flip(rest, row * columns_ + column);
      piece.push_back({row, column});
    };
    take(first / columns_, first % columns_);
    for (std::size_t next = 0; next < piece.size();) {
      const auto [row, column] = piece[next++];
      take(row - 1, column), take(row + 1, column), take(row, column - 1), take(row, column + 1);
    }
    return piece;
  }

  static std::pair<Cell, Cell> corners_of(const std::vector<Cell>& cells) {
    Cell first = cells[0], last = cells[0];
    for (const Cell& cell : cells) {
      first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
      last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
    }
    return {first, last};
  }

  static Region boxed(const std::vector<Cell>& piece) {
    const auto [first, last] = corners_of(piece);
    const std::size_t height = last.row - first.row + 1, width = last.column - first.column + 1;
    if (height * width > largest_box)
      throw TooLarge("a region of free cells must fit in a box of " + std::to_string(largest_box) +
                     " cells, and one needs " + std::to_string(height * width));
    Region region{0, std::max(height, width)};
    for (const Cell& cell : piece) {
      const std::size_t row = cell.row - first.row, column = cell.column - first.column;
      region.cells |= Word{1} << (height > width ? column * height + row : row * width + column);
    }
    return region;
  }

  bool misere_;
  std::size_t rows_, columns_;
  std::vector<std::vector<std::size_t>> images_;  // where each symmetry sends each cell
};

}  // namespace
}  // namespace cram

SOLVER_PLUGIN(cram::Cram, "cram")
