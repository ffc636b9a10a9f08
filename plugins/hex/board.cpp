#include "board.hpp"

#include <bit>

namespace hex {

int Board::count(Colour colour) const {
  int total = 0;
  for (const Word word : bits(colour)) total += std::popcount(word);
  return total;
}

std::vector<int> Board::cells_of(Colour colour) const {
  std::vector<int> cells;
  for (std::size_t i = 0; i < half(); ++i)
    for (Word word = bits(colour)[i]; word != 0; word &= word - 1)
      cells.push_back(static_cast<int>(64 * i) + std::countr_zero(word));
  return cells;
}

void Board::play(int cell) {
  if (can_swap()) set_flag(swap_open, false);
  put(mover(), cell);
  set_mover(other(mover()));
}

void Board::swap() {
  set_flag(swap_open, false);
  // Only a square board has a mirror image that exchanges the colours.
  if (!shape_.is_square()) return set_flag(exchanged, true);
  const int stone = cells_of(red).front();
  *this = Board(shape_);
  put(blue, shape_.mirror(stone));
}

Board Board::half_turn() const {
  Board image(shape_);
  image.words_[0] = words_[0];
  for (const Colour colour : {red, blue})
    for (const int cell : cells_of(colour)) image.put(colour, shape_.half_turn(cell));
  return image;
}

std::optional<Colour> Board::winner() const {
  for (const Colour colour : {red, blue})
    if (count(colour) >= shape_.span(colour) && !shortest_chain(*this, colour).empty())
      return colour;
  return std::nullopt;
}

std::vector<int> shortest_chain(const Board& board, Colour colour) {
  const Shape shape = board.shape();
  constexpr int most_cells = longest_playable_side * longest_playable_side;
  constexpr int unseen = -1, far_side = -2;
  std::array<int, most_cells> queue, towards;
  std::fill_n(towards.begin(), shape.cells(), unseen);
  int queued = 0;
  const auto visit = [&](Spot spot, int from) {
    const int cell = shape.cell(spot);
    if (!shape.holds(spot) || !board.has(colour, cell) || towards[cell] != unseen) return;
    towards[cell] = from;
    queue[queued++] = cell;
  };
  const int last = shape.span(colour) - 1;
  for (int i = 0; i < shape.span(other(colour)); ++i)
    visit(colour == red ? Spot{i, last} : Spot{last, i}, far_side);
  for (int next = 0; next < queued; ++next) {
    const Spot spot = shape.spot(queue[next]);
    if (Shape::depth(colour, spot) == 0) {
      std::vector<int> chain;
      for (int cell = queue[next]; cell != far_side; cell = towards[cell]) chain.push_back(cell);
      return chain;
    }
    for (const Spot step : steps) visit(spot + step, queue[next]);
  }
  return {};
}

}  // namespace hex
