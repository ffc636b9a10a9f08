#include "naive/tree_colour.hpp"

#include <string_view>

#include "naive/generator.hpp"
#include "naive/shuffle.hpp"

namespace naive {
namespace {

struct TreeNode {
  char colour;
  bool has_blank_leaf;
  bool has_early_colour;
};

TreeNode look_at(const std::string& table, std::string_view leaves) {
  if (leaves.size() == 1) {
    const char colour = leaves[0] == '?' ? '.' : leaves[0];
    return {colour, colour == '.', false};
  }
  const auto number = [](char colour) { return colour == '.' ? 0 : colour == 'R' ? 1 : 2; };
  const TreeNode left = look_at(table, leaves.substr(0, leaves.size() / 2));
  const TreeNode right = look_at(table, leaves.substr(leaves.size() / 2));
  const char colour = table[3 * number(left.colour) + number(right.colour)];
  const bool blank = left.has_blank_leaf || right.has_blank_leaf;
  return {colour, blank,
          left.has_early_colour || right.has_early_colour || (blank && colour != '.')};
}

}  // namespace

char root_colour(const std::string& table, const std::string& leaves) {
  return look_at(table, leaves).colour;
}

std::vector<std::string> TreeSolver::options(const std::string& leaves, char preferred) const {
  std::vector<std::string> all;
  if (const std::size_t named = leaves.find('?'); named != std::string::npos) {
    all.assign(2, leaves);
    all[0][named] = preferred;
    all[1][named] = preferred == 'R' ? 'B' : 'R';
  } else if (root_colour(table_, leaves) == '.') {
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf)
      if (leaves[leaf] == '.') all.emplace_back(leaves)[leaf] = '?';
  }
  return all;
}

TreeSolver::Value TreeSolver::value(const std::string& leaves) {
  if (const auto found = known_.find(leaves); found != known_.end()) return found->second;
  if (options(leaves).empty()) return {(leaves.find('.') != std::string::npos) != misere_, 0};
  const Value next = value(best_option(leaves));
  return known_[leaves] = {!next.mover_wins, next.length + 1};
}

std::string TreeSolver::best_option(const std::string& leaves, char preferred) {
  std::string best;
  int best_score = -1;
  for (const std::string& option : options(leaves, preferred)) {
    const Value next = value(option);
    const int score = next.mover_wins ? next.length : 1000 - next.length;
    if (score <= best_score) continue;
    best_score = score;
    best = option;
  }
  return best;
}

TreeMatch exam_match(std::uint64_t seed, int height, bool alice_is_random) {
  const std::uint64_t size = std::uint64_t{1} << height;
  const std::vector<std::uint64_t> order = shuffle(seed, size, 5 * size);
  const std::vector<std::uint64_t> u = sequence(seed, 11 * size);
  std::string leaves(size, '.');
  TreeMatch match{};
  for (std::size_t turn = 0; root_colour(exam_table, leaves) == '.'; ++turn) {
    char& leaf = leaves[order[turn]];
    leaf = 'R';
    if (alice_is_random ? u[10 * size + turn + 1] % 2 == 1
                        : look_at(exam_table, leaves).has_early_colour)
      leaf = 'B';
    match.colours += leaf;
    if (match.colours.ends_with("RR")) ++match.red_pairs;
  }
  match.robert_wins = leaves.find('.') != std::string::npos;
  return match;
}

}  // namespace naive
