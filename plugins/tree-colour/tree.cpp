#include "tree.hpp"

namespace tree_colour {

Tree::Tree(const Shape& shape, const Leaves& leaves)
    : table_(shape.table), leaf_count_(shape.leaf_count()), nodes_(2 * leaf_count_) {
  for (Word leaf = 0; leaf < leaf_count_; ++leaf) {
    nodes_[leaf_count_ + leaf] = shown(colour_at(leaves, leaf));
    if (nodes_[leaf_count_ + leaf] == blank) ++blanks_;
  }
  for (Word index = leaf_count_ - 1; index > 0; --index)
    nodes_[index] = table_(nodes_[2 * index], nodes_[2 * index + 1]);
}

Colour Tree::parent_given(Word index, Colour colour) const {
  const Colour sibling = nodes_[index ^ 1];
  return index % 2 == 0 ? table_(colour, sibling) : table_(sibling, colour);
}

void Tree::paint(Word leaf, Colour colour) {
  --blanks_;
  for (Word index = leaf_count_ + leaf; colour != nodes_[index]; index /= 2) {
    nodes_[index] = colour;
    if (index == 1) return;
    colour = parent_given(index, colour);
  }
}

unsigned Tree::height_spoiled_by(Word leaf, Colour colour) const {
  unsigned height = 1;
  for (Word index = leaf_count_ + leaf; index > 1; index /= 2, ++height) {
    colour = parent_given(index, colour);
    if (colour == nodes_[index / 2]) return 0;
    if (nodes_[index ^ 1] == blank) return is_dead(leaf) ? 0 : height;
  }
  return 0;
}

bool Tree::is_dead(Word leaf) const {
  for (Word index = (leaf_count_ + leaf) / 2; index > 0; index /= 2)
    if (nodes_[index] != blank) return true;
  return false;
}

Word Tree::first_live_leaf() const {
  Word index = 1;
  while (index < leaf_count_) index = nodes_[2 * index] == blank ? 2 * index : 2 * index + 1;
  return index - leaf_count_;
}

}  // namespace tree_colour
