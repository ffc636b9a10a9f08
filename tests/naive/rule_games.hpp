#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

// Impartial games as plain lists of moves, and a recursive solver for them.
namespace naive::rules {

using Number = std::int64_t;
using State = std::vector<Number>;
using Attributes = std::map<std::string, Number>;

struct Step {
  Attributes attributes;
  State to;
};
using Game = std::function<std::vector<Step>(const State&)>;

struct Style {
  bool misere = false;
  std::string cost = "moves";                // or "none", or an attribute
  std::vector<std::string> winning, losing;  // such as "max take"
};

struct Solved {
  bool wins = false;
  Number grundy = 0;
  Number cost = 0;
  Number length = 0;
  std::optional<Step> chosen;
  std::size_t chosen_index = 0;
};

class Solver {
 public:
  Solver(Game game, Style style) : game_(std::move(game)), style_(std::move(style)) {}
  const Solved& operator()(const State& state);

 private:
  Game game_;
  Style style_;
  std::map<State, Solved> known_;
};

// Whether these keys put the left move strictly first.
bool prefers(const std::vector<std::string>& keys, const Attributes& left, const Attributes& right);

Game subtraction(const std::function<bool(Number take, Number heap)>& allows);

struct Code {
  std::vector<int> digits;
  int repeated = 0;  // the digit of every larger take
  bool unequal = false;
};
Game octal(const Code& code);
// The Grundy values of heaps 0 to `last`.
std::vector<Number> octal_values(const Code& code, Number last);

// A state is one number, with bit p - 1 set for a head at place p. `allows` is given the places
// turned, in increasing order.
using CoinRule = std::function<bool(const State& places)>;
// Of sets of one size, the nearest comes first, or if asked the narrowest.
Game coins(const CoinRule& allows, bool narrowest_first = false);
// The same on a grid, row after row.
Game coin_product(const CoinRule& down, const CoinRule& across, Number columns);

// Each part's state is one number.
Game sum(const std::vector<Game>& parts);

// For each vertex: 'W', 'L' or 'D', by applying the definitions until nothing changes.
std::string graph_outcomes(const std::vector<std::vector<int>>& edges, bool misere);

}  // namespace naive::rules
