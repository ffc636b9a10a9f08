#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

// A tree is its leaves: R, B, '.' for blank, and '?' for the one that Robert has just named.
namespace naive {

// A node's colour for children (., .), (., R), (., B), (R, .) ... (B, B).
inline const std::string exam_table = ".B.BBB.BR";

char root_colour(const std::string& table, const std::string& leaves);

// Plain minimax over every move, with no symmetry.
class TreeSolver {
 public:
  struct Value {
    bool mover_wins;
    int length;
  };

  explicit TreeSolver(std::string table = exam_table, bool misere = false)
      : table_(std::move(table)), misere_(misere) {}

  // Left to right for Robert; for Alice, `preferred` and then the other colour.
  std::vector<std::string> options(const std::string& leaves, char preferred = 'R') const;
  Value value(const std::string& leaves);
  // The first of the best options: the quickest win, or else the slowest loss.
  std::string best_option(const std::string& leaves, char preferred = 'R');

 private:
  std::string table_;
  bool misere_;
  std::unordered_map<std::string, Value> known_;
};

struct TreeMatch {
  bool robert_wins;
  std::string colours;  // one for each turn
  int red_pairs;
};

// The exam's shuffled Robert, against its random Alice or one who keeps her invariant.
TreeMatch exam_match(std::uint64_t seed, int height, bool alice_is_random);

}  // namespace naive
