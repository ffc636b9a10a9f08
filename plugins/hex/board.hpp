#pragma once

#include <optional>
#include <vector>

#include "geometry.hpp"
#include "sdk/words.hpp"

namespace hex {

using solver::sdk::Word;
using solver::sdk::Words;

// Columns are letters. A larger board can only be empty: it is there for the theorems.
inline constexpr int longest_playable_side = 26;
inline bool is_playable(Shape shape) {
  return shape.columns <= longest_playable_side && shape.rows <= longest_playable_side;
}

// A position, as its words:  flags | Red's stones, a bit a cell | Blue's stones
class Board {
 public:
  static std::size_t words_for(Shape shape) {
    return is_playable(shape) ? 1 + 2 * ((shape.cells() + 63) / 64) : 1;
  }

  explicit Board(Shape shape) : shape_(shape), words_(words_for(shape)) {}
  Board(Shape shape, Words words) : shape_(shape), words_(std::move(words)) {}

  Shape shape() const { return shape_; }
  const Words& words() const { return words_; }
  std::span<Word> bits(Colour colour) { return {words_.begin() + 1 + colour * half(), half()}; }
  std::span<const Word> bits(Colour colour) const {
    return {words_.begin() + 1 + colour * half(), half()};
  }

  bool has(Colour colour, int cell) const {
    return (bits(colour)[cell / 64] >> cell % 64 & 1) != 0;
  }
  bool is_free(int cell) const { return !has(red, cell) && !has(blue, cell); }
  int count(Colour colour) const;
  int count() const { return count(red) + count(blue); }
  bool is_full() const { return count() > 0 && count() == shape_.cells(); }
  std::vector<int> cells_of(Colour colour) const;

  // The colour of the next stone.
  Colour mover() const { return flag(blue_moves) ? blue : red; }
  // Under the swap rule, until the second move has been made.
  bool swap_is_open() const { return flag(swap_open); }
  bool can_swap() const { return swap_is_open() && mover() == blue; }
  // Whether the first player has the blue stones, after a swap on a board that is not square.
  bool colours_exchanged() const { return flag(exchanged); }

  void put(Colour colour, int cell) { bits(colour)[cell / 64] |= Word{1} << cell % 64; }
  void set_mover(Colour colour) { set_flag(blue_moves, colour == blue); }
  void open_swap() { set_flag(swap_open, true); }
  void play(int cell);
  void swap();
  Board half_turn() const;

  std::optional<Colour> winner() const;

 private:
  enum Flag : Word { blue_moves = 1, swap_open = 2, exchanged = 4 };
  bool flag(Flag which) const { return (words_[0] & which) != 0; }
  void set_flag(Flag which, bool on) { words_[0] = on ? words_[0] | which : words_[0] & ~which; }
  std::size_t half() const { return words_.size() / 2; }

  Shape shape_;
  Words words_;
};

// A shortest chain of that colour from its first side to its second, or nothing.
std::vector<int> shortest_chain(const Board& board, Colour colour);

}  // namespace hex
