#pragma once

#include <optional>

#include "colours.hpp"

namespace tree_colour {

// A position: two bits a leaf, from the low end of each word. Alice moves if a leaf is `named`.
//
//   word 0:  | leaf 31 | ... | leaf 1 | leaf 0 |
using Leaves = Words;
inline constexpr Word leaves_in_word = 32;

inline Colour colour_at(const Leaves& leaves, Word leaf) {
  return static_cast<Colour>(leaves[leaf / leaves_in_word] >> leaf % leaves_in_word * 2 & 3);
}

inline void set_colour(Leaves& leaves, Word leaf, Colour colour) {
  leaves[leaf / leaves_in_word] ^= Word(colour_at(leaves, leaf) ^ colour)
                                   << leaf % leaves_in_word * 2;
}

inline Leaves with_colour(Leaves leaves, Word leaf, Colour colour) {
  set_colour(leaves, leaf, colour);
  return leaves;
}

std::optional<Word> named_leaf(const Leaves& leaves);

// A node, known by the leaves under it.
struct Subtree {
  Word first;
  unsigned height;

  Word size() const { return Word{1} << height; }
  Subtree left() const { return {first, height - 1}; }
  Subtree right() const { return {first + size() / 2, height - 1}; }
};

// A blank leaf is live while every node above it is blank, and dead after that: it can no longer
// affect the root. The named leaf is counted as neither.
struct Census {
  Colour colour;
  Word live;
  Word dead;
};

// The tree that all positions of one game share.
struct Shape {
  unsigned height;
  ColourTable table;

  Subtree root() const { return {0, height}; }
  Word leaf_count() const { return root().size(); }
  std::size_t words() const { return (leaf_count() + leaves_in_word - 1) / leaves_in_word; }

  Census census(const Leaves& leaves, Subtree node) const;
  Census census(const Leaves& leaves) const { return census(leaves, root()); }

  // "blank" or "", a letter for each leaf such as "R.B?", or a list of colours.
  Leaves read(const Data& data) const;
  std::string write(const Leaves& leaves) const;
};

}  // namespace tree_colour
