#include "reasons.hpp"

#include "tree.hpp"

namespace tree_colour {
namespace {

using solver::sdk::Explanation;

std::string describe_node(Word leaf, unsigned height) {
  const Word first = leaf >> height << height;
  return "the node over leaves " + std::to_string(first) + (height == 1 ? " and " : " to ") +
         std::to_string(first + (Word{1} << height) - 1);
}

std::string describe_breach(const Shape& shape, const Leaves& leaves, const Tree& tree) {
  Word leaf = 0;
  while (colour_at(leaves, leaf) != blank || !tree.is_dead(leaf)) ++leaf;
  unsigned height = 1;
  const auto above = [&] { return tree.node((shape.leaf_count() + leaf) >> height); };
  while (above() == blank) ++height;
  return "Here it is broken: " + describe_node(leaf, height) + " is " + colour_names[above()] +
         " while leaf " + std::to_string(leaf) +
         " is blank. That leaf can no longer affect the root. Robert wins by never naming it: the "
         "other leaves must give the root a colour.";
}

void compare_colours(const Tree& tree, Word leaf, Explanation& explanation) {
  std::vector<std::vector<std::string>> rows{{"leaf " + std::to_string(leaf), "effect"}};
  for (const Colour colour : {red, blue}) {
    const unsigned height = tree.height_spoiled_by(leaf, colour);
    rows.push_back({colour_names[colour],
                    height == 0 ? "keeps the invariant"
                                : "colours " + describe_node(leaf, height) + " too early"});
  }
  explanation.table(rows);
}

}  // namespace

Explanation explain_invariant(const Shape& shape, const Leaves& leaves) {
  Explanation explanation;
  const Census census = shape.census(leaves);
  if (census.colour != blank) {
    explanation.text(census.dead == 0 ? std::string("No leaf is blank, so Alice has won.")
                                      : std::string("The root is ") + colour_names[census.colour] +
                                            " while a leaf is blank, so Robert has won.");
    return explanation;
  }
  const Tree tree(shape, leaves);
  explanation.text(
      "Alice's invariant: no node has a colour while a leaf under it is blank. If she keeps it, "
      "the root stays blank until the last leaf, and she wins.");
  if (census.dead > 0) {
    explanation.text(describe_breach(shape, leaves, tree));
    return explanation;
  }
  const std::optional<Word> leaf = named_leaf(leaves);
  if (leaf && tree.is_dead(*leaf)) {
    explanation.text("Robert has named the only leaf that broke it, so either colour restores it.");
  } else if (!shape.table.lets_alice_steer()) {
    explanation.text("It holds here, but with this colour table she cannot always keep it.");
  } else {
    explanation.text(
        "It holds here, and she can always keep it. A named leaf completes a chain of nodes above "
        "it, and its colour decides the colour of the highest. She gives that node a colour which "
        "leaves its parent blank.");
  }
  if (leaf) compare_colours(tree, *leaf, explanation);
  return explanation;
}

}  // namespace tree_colour
