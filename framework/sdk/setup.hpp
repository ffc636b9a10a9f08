#pragma once

#include <string>

#include "data.hpp"

namespace solver::sdk {

enum class Outcome : std::int32_t { loss = SOLVER_LOSS, win = SOLVER_WIN, draw = SOLVER_DRAW };

// A key of the `rules` section, declared once for both checking and help.
struct Key {
  const char* name;
  const char* help;
  const char* fallback = nullptr;  // YAML
  bool required = false;
};

// A word of a move that has a name, for printing, costs and tie-breaks.
struct Attribute {
  std::string name;
  bool is_signed = false;  // then `absent` marks a move that lacks it
  bool is_label = false;   // it only orders names, so it cannot be a cost
};
inline constexpr std::int64_t absent = SOLVER_ABSENT;

// What a game may ask of the program that loaded it. Copies last as long as the game.
class Host {
 public:
  explicit Host(const solver_host& table) : table_(&table) {}

  // Throws once the user has interrupted or time has run out. Call it during long work.
  void keep_going() const { detail::require(table_->keep_going(table_->context)); }
  const solver_host& table() const { return *table_; }

 private:
  const solver_host* table_;
};

// What a game's constructor is given.
struct Setup {
  Data rules;
  Data start;  // the game must hold this position and all that can follow it
  bool misere;
  Word memory;                     // the bytes that are left
  Word seed, multiplier, modulus;  // of u(n)
  Host host;
};

}  // namespace solver::sdk
