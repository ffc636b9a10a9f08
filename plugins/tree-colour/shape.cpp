#include "shape.hpp"

#include <bit>

namespace tree_colour {
namespace {

std::vector<Colour> typed_colours(const Data& data) {
  std::vector<Colour> colours;
  if (data.is_list()) {
    for (const Data& item : data.items())
      colours.push_back(item.text() == "?" ? named : read_colour(item));
    return colours;
  }
  if (data.text() == "blank" || data.text() == "Blank") return colours;
  for (const char letter : data.text()) {
    if (letter == ' ') continue;
    const std::size_t index = std::string_view(".RB?.rb").find(letter);
    if (index == std::string_view::npos)
      data.fail(
          "a position is 'blank', or a letter for each leaf: R, B, '.' for a blank leaf and "
          "'?' for one that Robert has just named");
    colours.push_back(static_cast<Colour>(index % 4));
  }
  return colours;
}

}  // namespace

std::optional<Word> named_leaf(const Leaves& leaves) {
  for (std::size_t i = 0; i < leaves.size(); ++i)
    if (const Word both_bits = leaves[i] & leaves[i] >> 1 & 0x5555'5555'5555'5555; both_bits != 0)
      return i * leaves_in_word + std::countr_zero(both_bits) / 2;
  return std::nullopt;
}

Census Shape::census(const Leaves& leaves, Subtree node) const {
  if (node.height == 0) {
    const Colour leaf = colour_at(leaves, node.first);
    return {shown(leaf), leaf == blank ? Word{1} : 0, 0};
  }
  if (node.size() == leaves_in_word && leaves[node.first / leaves_in_word] == 0)
    return {blank, leaves_in_word, 0};
  const Census left = census(leaves, node.left());
  const Census right = census(leaves, node.right());
  Census both{table(left.colour, right.colour), left.live + right.live, left.dead + right.dead};
  if (both.colour != blank) both.dead += std::exchange(both.live, 0);
  return both;
}

Leaves Shape::read(const Data& data) const {
  const std::vector<Colour> colours = typed_colours(data);
  if (!colours.empty() && colours.size() != leaf_count()) {
    const bool fits_a_tree = colours.size() > 1 && std::has_single_bit(colours.size());
    data.fail("a tree of height " + std::to_string(height) + " has " +
              std::to_string(leaf_count()) + " leaves, not " + std::to_string(colours.size()) +
              (fits_a_tree
                   ? ": set rules.height to " + std::to_string(std::countr_zero(colours.size()))
                   : ""));
  }
  if (std::count(colours.begin(), colours.end(), named) > 1)
    data.fail("Robert names one leaf at a time: write one '?' at most");
  Leaves leaves(words());
  for (Word leaf = 0; leaf < colours.size(); ++leaf) set_colour(leaves, leaf, colours[leaf]);
  if (named_leaf(leaves) && census(leaves).colour != blank)
    data.fail("the root has a colour, so the game is over and no leaf can be named");
  return leaves;
}

std::string Shape::write(const Leaves& leaves) const {
  if (std::all_of(leaves.begin(), leaves.end(), [](Word word) { return word == 0; }))
    return "blank";
  std::string letters(leaf_count(), ' ');
  for (Word leaf = 0; leaf < leaf_count(); ++leaf)
    letters[leaf] = colour_letters[colour_at(leaves, leaf)];
  return letters;
}

}  // namespace tree_colour
