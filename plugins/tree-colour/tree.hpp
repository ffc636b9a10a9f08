#pragma once

#include <vector>

#include "shape.hpp"

namespace tree_colour {

// Every node's colour, kept up to date as leaves are coloured, in O(height) a turn.
// Node 1 is the root; node n has children 2n and 2n + 1.
class Tree {
 public:
  Tree(const Shape& shape, const Leaves& leaves);

  Colour root() const { return nodes_[1]; }
  Colour node(Word index) const { return nodes_[index]; }
  Colour leaf(Word leaf) const { return nodes_[leaf_count_ + leaf]; }
  Word blanks() const { return blanks_; }

  void paint(Word leaf, Colour colour);

  // The height of the lowest blank node that this would colour while its other child is blank,
  // which kills the live leaves there; or 0 if the colour kills none.
  unsigned height_spoiled_by(Word leaf, Colour colour) const;
  // Whether a node above the leaf has a colour.
  bool is_dead(Word leaf) const;
  // The root must be blank.
  Word first_live_leaf() const;

 private:
  Colour parent_given(Word index, Colour colour) const;

  ColourTable table_;
  Word leaf_count_;
  Word blanks_ = 0;
  std::vector<Colour> nodes_;
};

}  // namespace tree_colour
