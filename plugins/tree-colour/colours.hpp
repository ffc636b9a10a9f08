#pragma once

#include <array>
#include <cstdint>

#include "sdk/data.hpp"

namespace tree_colour {

using solver::sdk::Data;
using solver::sdk::Word;
using solver::sdk::Words;

// `named` is the blank leaf that Robert has just named. The colour table never sees it.
enum Colour : std::uint8_t { blank, red, blue, named };

inline constexpr std::array colour_names{"blank", "red", "blue"};
inline constexpr std::string_view colour_letters = ".RB?";

constexpr Colour other(Colour colour) { return colour == red ? blue : red; }
constexpr Colour shown(Colour leaf) { return leaf == named ? blank : leaf; }

// A name or its letter, in either case.
Colour read_colour(const Data& data);

// A node's colour, from its children's. Once checked, a table has two properties that the rest of
// the plugin leans on: a node that has a colour keeps it, and a blank node has a blank child.
class ColourTable {
 public:
  explicit ColourTable(const Data& rows);

  Colour operator()(Colour left, Colour right) const { return cells_[left][right]; }
  bool is_symmetric() const;

  // Whether each child has a colour that leaves its parent blank, and every such colour leaves the
  // other child free to make the parent either red or blue. Then Alice can always keep a node
  // blank until the last leaf that can affect it, and give it the colour that she likes.
  bool lets_alice_steer() const;

 private:
  void check(const Data& rows) const;

  std::array<std::array<Colour, 3>, 3> cells_{};
};

}  // namespace tree_colour
