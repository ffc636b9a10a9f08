#pragma once

#include <vector>

#include "shape.hpp"

namespace tree_colour {

// Two things make positions alike. Under a symmetric table a node's children may swap. Under any
// table, all that matters below coloured nodes is their colours and how many leaves are dead in
// all. Both are used within each word of a position, which is the whole tree up to height 5.
class Symmetry {
 public:
  explicit Symmetry(const Shape& shape);

  Leaves canonical(Leaves leaves) const;
  // About how many unlike positions can follow.
  double positions_after(const Leaves& leaves) const;

 private:
  // A subtree with no dead leaves.
  struct Form {
    Colour colour = blank;
    Word bits = 0;
    Word spare = 0;  // the low bit of each leaf that is red only to fill its place
  };
  struct Futures {
    Colour colour;
    double blanks;
    std::array<double, 3> ways;  // for each colour that the node may come to have
  };

  Form side_by_side(const Form& left, const Form& right, unsigned height) const;
  Form form_of(Word bits, unsigned height) const;
  Word canonical_word(Word bits) const;
  Futures futures(const Leaves& leaves, Subtree node) const;

  Shape shape_;
  bool may_swap_;
  unsigned word_height_;
  // By height and colour: the form with the most spare leaves, or no bits if there is none.
  std::vector<std::array<Form, 3>> proofs_;
  std::vector<Form> bytes_;  // of every subtree of four leaves
};

}  // namespace tree_colour
