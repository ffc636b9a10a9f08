#include "symmetry.hpp"

namespace tree_colour {
namespace {

void order_children(Leaves& leaves, Subtree node) {
  const Word half = node.size() / 2;
  Word* words = leaves.begin() + node.first / leaves_in_word;
  if (half >= leaves_in_word) {
    Word* middle = words + half / leaves_in_word;
    if (std::lexicographical_compare(middle, middle + half / leaves_in_word, words, middle))
      std::swap_ranges(words, middle, middle);
    return;
  }
  const Word shift = node.first % leaves_in_word * 2;
  const Word mask = (Word{1} << 2 * half) - 1;
  const Word left = *words >> shift & mask;
  const Word right = *words >> (shift + 2 * half) & mask;
  if (right < left) *words ^= ((left ^ right) << 2 * half | (left ^ right)) << shift;
}

}  // namespace

Symmetry::Symmetry(const Shape& shape) : shape_(shape), may_swap_(shape.table.is_symmetric()) {
  const Word impossible = shape.leaf_count() + 1;
  proofs_.push_back({Proof{}, Proof{.leaves = 1}, Proof{.leaves = 1}});
  while (proofs_.size() <= shape.height) {
    std::array level{Proof{}, Proof{.leaves = impossible}, Proof{.leaves = impossible}};
    for (const Colour left : {blank, red, blue}) {
      for (const Colour right : {blank, red, blue}) {
        const Word leaves = proofs_.back()[left].leaves + proofs_.back()[right].leaves;
        Proof& best = level[shape.table(left, right)];
        if (leaves < best.leaves) best = {left, right, leaves};
      }
    }
    proofs_.push_back(level);
  }
}

Leaves Symmetry::canonical(Leaves leaves) const {
  survey(leaves, shape_.root());
  return leaves;
}

Symmetry::Tally Symmetry::survey(Leaves& leaves, Subtree node) const {
  if (node.height == 0) {
    const Colour leaf = colour_at(leaves, node.first);
    return {shown(leaf), leaf == blank ? Word{1} : 0, leaf == named};
  }
  const Tally left = survey(leaves, node.left());
  const Tally right = survey(leaves, node.right());
  const Tally both{shape_.table(left.colour, right.colour), left.blanks + right.blanks,
                   left.has_named || right.has_named};
  if (both.colour != blank) {
    Tally left_over = both;
    rewrite(leaves, node, both.colour, left_over);
  } else if (may_swap_) {
    order_children(leaves, node);
  }
  return both;
}

// Writes the shortest proof of the colour. The leaves that it does not need take the named leaf,
// then the blank ones, then red.
void Symmetry::rewrite(Leaves& leaves, Subtree node, Colour colour, Tally& left_over) const {
  if (node.height > 0) {
    const Proof& proof = proofs_[node.height][colour];
    rewrite(leaves, node.left(), proof.left, left_over);
    rewrite(leaves, node.right(), proof.right, left_over);
    return;
  }
  if (colour == blank) {
    if (std::exchange(left_over.has_named, false)) {
      colour = named;
    } else if (left_over.blanks > 0) {
      --left_over.blanks;
    } else {
      colour = red;
    }
  }
  set_colour(leaves, node.first, colour);
}

Symmetry::Futures Symmetry::futures(const Leaves& leaves, Subtree node) const {
  Futures here{};
  if (node.height == 0) {
    here.colour = shown(colour_at(leaves, node.first));
    if (here.colour == blank) return {blank, 1, {1, 1, 1}};
    here.ways[here.colour] = 1;
    return here;
  }
  constexpr double countless = 1e100;
  const Futures left = futures(leaves, node.left());
  const Futures right = futures(leaves, node.right());
  here.colour = shape_.table(left.colour, right.colour);
  here.blanks = left.blanks + right.blanks;
  for (const Colour first : {blank, red, blue})
    for (const Colour second : {blank, red, blue})
      here.ways[shape_.table(first, second)] += left.ways[first] * right.ways[second];
  if (may_swap_ && left.ways == right.ways) here.ways[blank] /= 2;
  here.ways[blank] = std::min(here.ways[blank], countless);
  for (const Colour colour : {red, blue})
    here.ways[colour] = std::min(here.ways[colour], here.blanks / 2 + 1);
  return here;
}

double Symmetry::positions_after(const Leaves& leaves) const {
  const Futures root = futures(leaves, shape_.root());
  const double leaves_to_name = root.blanks / 4;
  return 1 + root.ways[blank] * (1 + leaves_to_name);
}

}  // namespace tree_colour
