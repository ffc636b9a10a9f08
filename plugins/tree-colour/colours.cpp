#include "colours.hpp"

namespace tree_colour {

Colour read_colour(const Data& data) {
  const std::string& text = data.text();
  if (text == ".") return blank;
  if (text == "R" || text == "r") return red;
  if (text == "B" || text == "b") return blue;
  return static_cast<Colour>(data.choice({colour_names.begin(), colour_names.end()}));
}

ColourTable::ColourTable(const Data& rows) {
  rows.allow_keys({colour_names.begin(), colour_names.end()});
  for (const Colour left : {blank, red, blue}) {
    const Data& row = rows[colour_names[left]];
    if (!row.is_list() || row.items().size() != 3)
      (row.is_null() ? rows : row)
          .fail(std::string("the table needs a row '") + colour_names[left] +
                "' of three colours: the node's, when its right child is blank, red and blue");
    for (const Colour right : {blank, red, blue})
      cells_[left][right] = read_colour(row.items()[right]);
  }
  check(rows);
}

void ColourTable::check(const Data& rows) const {
  const auto entry = [this](Colour left, Colour right) {
    return std::string("(") + colour_names[left] + ", " + colour_names[right] + ") gives " +
           colour_names[cells_[left][right]];
  };
  const auto refuse = [&](Colour left, Colour right, const std::string& why) {
    rows[colour_names[left]].items()[right].fail(
        "the table is not consistent: " + entry(left, right) + ", but " + why);
  };
  if (cells_[blank][blank] != blank) refuse(blank, blank, "a tree must start blank");
  for (const Colour left : {red, blue}) {
    for (const Colour right : {red, blue}) {
      if (cells_[left][right] == blank)
        refuse(left, right, "two coloured children must give a colour");
      for (const auto& [early_left, early_right] : {std::pair{left, blank}, {blank, right}}) {
        const Colour early = cells_[early_left][early_right];
        if (early != blank && early != cells_[left][right])
          refuse(left, right, entry(early_left, early_right) + ", and a node keeps its colour");
      }
    }
  }
}

bool ColourTable::is_symmetric() const {
  return cells_[blank][red] == cells_[red][blank] && cells_[blank][blue] == cells_[blue][blank] &&
         cells_[red][blue] == cells_[blue][red];
}

bool ColourTable::lets_alice_steer() const {
  for (const bool left_first : {true, false}) {
    const auto parent = [&](Colour first, Colour second) {
      return left_first ? cells_[first][second] : cells_[second][first];
    };
    if (parent(red, blank) != blank && parent(blue, blank) != blank) return false;
    for (const Colour first : {red, blue})
      if (parent(first, blank) == blank && parent(first, red) == parent(first, blue)) return false;
  }
  return true;
}

}  // namespace tree_colour
