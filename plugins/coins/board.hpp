#pragma once

#include <bit>

#include "turning.hpp"

namespace coins {

struct Coin {
  Word row, column;  // from 1
};

// Reads and writes positions: a bit a coin, row after row, set for a head.
class Board {
 public:
  Board(const Data& start, bool is_grid);

  Word rows() const { return rows_; }
  Word columns() const { return columns_; }
  std::size_t words() const { return (rows_ * columns_ + 63) / 64; }

  Words read(const Data& data) const;
  Data write(const Words& position) const;
  std::vector<std::string> faces(const Words& position) const;

  void turn(Words& position, Coin coin) const {
    const Word bit = (coin.row - 1) * columns_ + coin.column - 1;
    position[bit / 64] ^= Word{1} << bit % 64;
  }

  // Row by row, from the left.
  std::vector<Coin> heads(const Words& position) const {
    std::vector<Coin> found;
    for (std::size_t word = 0; word < position.size(); ++word) {
      for (Word bits = position[word]; bits != 0; bits &= bits - 1) {
        const Word bit = 64 * word + std::countr_zero(bits);
        found.push_back({bit / columns_ + 1, bit % columns_ + 1});
      }
    }
    return found;
  }

 private:
  struct Written {
    std::vector<Coin> heads;
    Coin corner{1, 1};
    bool as_faces = false;
  };
  Written parse(const Data& data) const;

  bool is_grid_;
  bool bare_;  // a lone head is written back as the user wrote it: 7 or [7]
  bool as_faces_ = false;
  Word rows_ = 1;
  Word columns_ = 1;
};

}  // namespace coins
