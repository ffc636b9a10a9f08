#include "symmetry.hpp"

#include <bit>

namespace tree_colour {
namespace {

constexpr unsigned height_of_a_word = 5;
constexpr unsigned height_of_a_byte = 2;

// Spares a walk over the whole of a tall blank tree.
bool has_equal_halves(const Leaves& leaves, Subtree node) {
  if (node.height <= height_of_a_word) return false;
  const Word* middle = leaves.begin() + node.right().first / leaves_in_word;
  return std::equal(leaves.begin() + node.first / leaves_in_word, middle, middle);
}

}  // namespace

Symmetry::Symmetry(const Shape& shape)
    : shape_(shape),
      may_swap_(shape.table.is_symmetric()),
      word_height_(std::min(shape.height, height_of_a_word)) {
  proofs_.push_back({Form{blank, red, 1}, Form{red, red}, Form{blue, blue}});
  for (unsigned height = 1; height <= word_height_; ++height) {
    std::array<Form, 3> best{};
    for (const Form& left : proofs_.back()) {
      for (const Form& right : proofs_.back()) {
        if (left.bits == 0 || right.bits == 0) continue;
        const Form both = side_by_side(left, right, height);
        Form& rival = best[both.colour];
        if (rival.bits == 0 || std::popcount(both.spare) > std::popcount(rival.spare)) rival = both;
      }
    }
    proofs_.push_back(best);
  }
  if (word_height_ <= height_of_a_byte) return;
  std::vector<Form> bytes;
  for (Word bits = 0; bits < 256; ++bits) bytes.push_back(form_of(bits, height_of_a_byte));
  bytes_ = std::move(bytes);
}

Symmetry::Form Symmetry::side_by_side(const Form& left, const Form& right, unsigned height) const {
  const unsigned shift = 1U << height;
  return {shape_.table(left.colour, right.colour), left.bits | right.bits << shift,
          left.spare | right.spare << shift};
}

// Reads the low bits only.
Symmetry::Form Symmetry::form_of(Word bits, unsigned height) const {
  if (height == height_of_a_byte && !bytes_.empty()) return bytes_[bits & 0xFF];
  if (height == 0) return {shown(static_cast<Colour>(bits & 3)), bits & 3};
  Form left = form_of(bits, height - 1);
  Form right = form_of(bits >> (1U << height), height - 1);
  if (may_swap_ && right.bits < left.bits) std::swap(left, right);
  const Form both = side_by_side(left, right, height);
  return both.colour == blank ? both : proofs_[height][both.colour];
}

// The dead leaves, which the form lacks, go back into its first spare places.
Word Symmetry::canonical_word(Word bits) const {
  const Word places = 0x5555'5555'5555'5555 >> (64 - (2U << word_height_));
  const auto blanks = [places](Word word) { return std::popcount(~(word | word >> 1) & places); };
  const auto is_named = [places](Word word) { return (word & word >> 1 & places) != 0; };
  Form form = form_of(bits, word_height_);
  const auto put = [&form](Colour leaf) {
    form.bits ^= Word(red ^ leaf) << std::countr_zero(form.spare);
    form.spare &= form.spare - 1;
  };
  if (is_named(bits) && !is_named(form.bits)) put(named);
  for (int dead = blanks(bits) - blanks(form.bits); dead > 0; --dead) put(blank);
  return form.bits;
}

Leaves Symmetry::canonical(Leaves leaves) const {
  for (Word& word : leaves) word = canonical_word(word);
  return leaves;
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
  const Futures right = has_equal_halves(leaves, node) ? left : futures(leaves, node.right());
  here.colour = shape_.table(left.colour, right.colour);
  here.blanks = left.blanks + right.blanks;
  for (const Colour first : {blank, red, blue})
    for (const Colour second : {blank, red, blue})
      here.ways[shape_.table(first, second)] += left.ways[first] * right.ways[second];
  if (may_swap_ && node.height <= word_height_ && left.ways == right.ways)
    here.ways[blank] = (here.ways[blank] + left.ways[blank]) / 2;
  here.ways[blank] = std::min(here.ways[blank], countless);
  for (const Colour colour : {red, blue}) here.ways[colour] = std::min(here.ways[colour], 1.0);
  return here;
}

double Symmetry::positions_after(const Leaves& leaves) const {
  const Futures root = futures(leaves, shape_.root());
  const double leaves_to_name = root.blanks / 4;
  const double counts_of_dead_leaves = root.blanks / 8;
  return 1 + root.ways[blank] * (1 + leaves_to_name) * (1 + counts_of_dead_leaves);
}

}  // namespace tree_colour
