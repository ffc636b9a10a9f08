#pragma once

#include "config/game_file.hpp"
#include "core/engine.hpp"

// What a table's header says.
namespace solver::store {

// The rules that a table is for. Tie-break keys change no value, so they are not among them.
struct Identity {
  explicit Identity(const GameFile& file);
  Identity() = default;

  Word fingerprint = 0;
  std::string description;  // for a person, and perhaps cut short
};

enum class Layout : std::uint8_t {
  tiers = 'T',  // an array for each tier of the game's ranking
  box = 'B',    // every tuple of coordinates up to the start's, the last counting fastest
  heaps = 'H',  // a box for a subtraction game, in which a win's cost is left to its options
  sums = 'S',   // the same in normal play, where one heap's Grundy values give all outcomes
};

// The values of one start, and of what can follow it.
struct Part {
  Data start;
  Word behaviour = 0;
  Layout layout = Layout::tiers;
  std::string cost;  // that the values hold: "moves", an attribute, or empty
  std::vector<Word> bounds;
  // Its arrays are consecutive: first the values, then the Grundy values.
  Word first_array = 0;
  Word value_arrays = 0;
  Word grundy_arrays = 0;

  Word first_grundy_array() const { return first_array + value_arrays; }
  Word end_array() const { return first_grundy_array() + grundy_arrays; }
};

struct Contents {
  Identity identity;
  std::vector<Part> parts;

  std::string pack() const;
  // Throws Malformed.
  static Contents unpack(std::string_view payload);
};

// A hash of the moves and places along a few fixed lines of play. It changes if a new build of the
// plugin plays or ranks differently there, which the rules alone would not show.
Word behaviour_of(const Problem& problem, Layout layout);

// As Part::cost.
std::string cost_name(const Problem& problem);

// The plain data that a game file would give for this position.
Data as_typed(const Game& game, PositionView position);

}  // namespace solver::store
