#include "pictures.hpp"

#include "tree.hpp"

namespace tree_colour {
namespace {

std::string level_letters(const Tree& tree, unsigned depth) {
  std::string letters;
  for (Word index = Word{1} << depth; index < Word{2} << depth; ++index)
    letters += colour_letters[tree.node(index)];
  return letters;
}

std::string repeat(std::string_view piece, std::size_t count) {
  std::string all;
  while (count-- > 0) all += piece;
  return all;
}

// Centres each piece, which is `width` columns wide, in a cell of `pitch` columns.
std::string spread(const std::vector<std::string>& pieces, std::size_t width, std::size_t pitch) {
  std::string line(pitch / 2 - 1 - width / 2, ' ');
  for (const std::string& piece : pieces)
    line += (&piece == pieces.data() ? "" : std::string(pitch - width, ' ')) + piece;
  return line + '\n';
}

//     .
//   ┌─┴─┐
//   B   ?
//   0   1
std::string draw_branches(const std::vector<std::string>& levels) {
  std::string picture;
  for (const std::string& level : levels) {
    const std::size_t pitch = 4 * levels.back().size() / level.size();
    std::vector<std::string> letters;
    for (const char letter : level) letters.emplace_back(1, letter);
    picture += spread(letters, 1, pitch);
    if (&level == &levels.back()) break;
    const std::string arm = repeat("─", pitch / 4 - 1);
    const std::string fork = std::string("┌").append(arm).append("┴").append(arm).append("┐");
    picture += spread({level.size(), fork}, pitch / 2 + 1, pitch);
  }
  for (std::size_t leaf = 0; leaf < levels.back().size(); ++leaf)
    picture += std::string(leaf == 0 ? 1 : leaf <= 10 ? 3 : 2, ' ') + std::to_string(leaf);
  return picture + '\n';
}

std::string draw_rows(const std::vector<std::string>& levels) {
  constexpr std::size_t widest = 64;
  constexpr std::size_t most_leaves = 1024;
  std::string picture;
  for (std::size_t depth = 0; depth < levels.size() && levels[depth].size() < widest; ++depth)
    if (depth + 1 < levels.size())
      picture += "depth " + std::to_string(depth) + "  " + levels[depth] + '\n';
  const std::string& leaves = levels.back();
  for (std::size_t first = 0; first < std::min(leaves.size(), most_leaves); first += widest)
    picture += (first == 0 ? "leaves   " : "         ") + leaves.substr(first, widest) + '\n';
  if (leaves.size() > most_leaves)
    picture += "         and " + std::to_string(leaves.size() - most_leaves) + " more\n";
  return picture;
}

std::vector<std::string> levels_of(const Shape& shape, const Tree& tree) {
  std::vector<std::string> levels;
  for (unsigned depth = 0; depth <= shape.height; ++depth)
    levels.push_back(level_letters(tree, depth));
  return levels;
}

}  // namespace

std::string draw_tree(const Shape& shape, const Leaves& leaves) {
  constexpr unsigned tallest_with_branches = 4;
  std::vector<std::string> levels = levels_of(shape, Tree(shape, leaves));
  if (const auto leaf = named_leaf(leaves)) levels.back()[*leaf] = colour_letters[named];
  return shape.height <= tallest_with_branches ? draw_branches(levels) : draw_rows(levels);
}

Data tree_scene(const Shape& shape, const Leaves& leaves) {
  const Tree tree(shape, leaves);
  Data dead = Data::list();
  for (Word leaf = 0; leaf < shape.leaf_count(); ++leaf)
    if (tree.leaf(leaf) == blank && tree.is_dead(leaf)) dead.add(leaf);
  const std::optional<Word> leaf = named_leaf(leaves);
  return Data::map({{"kind", "tree"},
                    {"height", shape.height},
                    {"levels", Data::list(levels_of(shape, tree))},
                    {"named", leaf ? Data(*leaf) : Data()},
                    {"dead", dead}});
}

}  // namespace tree_colour
