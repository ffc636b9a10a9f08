#pragma once

#include <vector>

#include "shape.hpp"

namespace tree_colour {

// Two things make positions alike. Under a symmetric table a node's children may swap. Under any
// table, all that matters below a coloured node is its colour and how many leaves are left there.
class Symmetry {
 public:
  explicit Symmetry(const Shape& shape);

  Leaves canonical(Leaves leaves) const;
  // About how many unlike positions can follow.
  double positions_after(const Leaves& leaves) const;

 private:
  // The children's colours that give a node its colour with the fewest coloured leaves.
  struct Proof {
    Colour left = blank;
    Colour right = blank;
    Word leaves = 0;
  };
  struct Tally {
    Colour colour;
    Word blanks;
    bool has_named;
  };
  struct Futures {
    Colour colour;
    double blanks;
    std::array<double, 3> ways;  // for each colour that the node may come to have
  };

  Tally survey(Leaves& leaves, Subtree node) const;
  void rewrite(Leaves& leaves, Subtree node, Colour colour, Tally& left_over) const;
  Futures futures(const Leaves& leaves, Subtree node) const;

  Shape shape_;
  bool may_swap_;
  std::vector<std::array<Proof, 3>> proofs_;  // by height, then colour
};

}  // namespace tree_colour
