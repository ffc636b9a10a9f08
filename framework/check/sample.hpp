#pragma once

#include <deque>

#include "check/journal.hpp"
#include "core/game.hpp"
#include "core/position_index.hpp"

namespace solver::check {

using Id = PositionIndex::Id;

// Of any one list from the plugin, no more than this is read.
inline constexpr std::size_t longest_list = 2048;

// What follows from the plain moves alone.
struct Truth {
  Outcome outcome = Outcome::draw;
  std::optional<Word> length;  // a draw has none
  // These need every line of play to end.
  std::optional<Word> grundy;
  std::optional<Word> shape;  // a hash of the game tree, in which equal options count once

  friend bool operator==(const Truth&, const Truth&) = default;
  std::string describe() const;
};

struct Node {
  static constexpr std::size_t unknown_height = ~std::size_t{0};

  std::string text;
  std::vector<Id> options;  // in the game's order
  std::vector<Id> parents;
  Word moves_hash = 0;
  Outcome ending = Outcome::loss;
  bool visited = false;                 // its moves were asked for
  bool complete = false;                // and `options` holds them all
  bool closed = false;                  // and so it is of all that can follow
  std::size_t height = unknown_height;  // the moves in its longest game
  std::optional<Truth> truth;           // once it is closed and evaluated
};

// Positions of one game with their moves, solved by code that no engine shares.
class Sample {
 public:
  // A fault while listing moves is blamed on `stage`.
  Sample(const Game& game, Stage stage, const Witness& witness, Budget& budget);

  const Game& game() const { return game_; }
  const Node& operator[](Id id) const { return nodes_[id]; }
  Position position(Id id) const { return to_position(index_[id]); }
  // Null if it is not in the sample.
  const Node* find(PositionView position) const;
  // One for each position visited, and more for one with very many moves.
  std::size_t work() const { return work_; }

  Id add(PositionView position);
  // Lists its moves, unless that has been done. `context` says where a fault would lie.
  void visit(Id id, std::string_view context);
  // Visits all that can follow, until work() reaches `most_work`. Says whether that closed it.
  bool explore(Id root, std::size_t most_work);
  // Finds each truth that can be known. Returns the visited positions, smallest first.
  std::vector<Id> evaluate();

  // As the game writes it, or as raw words if it cannot.
  std::string describe(PositionView position) const;

 private:
  void find_closed();
  void find_outcomes();
  void find_trees();

  const Game& game_;
  Stage stage_;
  const Witness& witness_;
  PositionIndex index_;
  Reservation memory_;
  std::deque<Node> nodes_;
  std::size_t work_ = 0;
};

// Explores all that can follow the start if `most_work` allows that. Otherwise it takes the
// smallest tuples of coordinates, and the ends of seeded random games. Says whether it had all.
bool fill_sample(Sample& sample, PositionView start, std::size_t most_work, const Witness& witness);

// The numbers that a position is written as, if it is.
std::optional<std::vector<Word>> tuple_of(const Data& written);

inline Word hash_after(Word hash, PositionView words) {
  const std::array<Word, 2> both{hash + 1, hash_of(words)};
  return hash_of(both);
}

}  // namespace solver::check
