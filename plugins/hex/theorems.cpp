#include "theorems.hpp"

#include "drawing.hpp"

namespace hex {
namespace {

using solver::sdk::Explanation;
using solver::sdk::Outcome;

bool one_stone_wins(Shape shape) { return shape.span(red) == 1; }

void explain_stealing(Explanation& out) {
  out.text(
      "Red, who moves first, wins on every square board, by strategy stealing. Hex has no draws, "
      "so one of the players has a winning strategy. Suppose that the second player has.");
  out.text(
      "Then Red can steal it. Red places a stone anywhere, forgets it, and follows the strategy "
      "as if moving second, with the board reflected in its long diagonal to exchange the "
      "colours. Whenever the strategy asks for the cell that holds the spare stone, Red places "
      "another spare stone instead. A spare stone never hurts, so Red wins.");
  out.text(
      "Both players cannot win, so the second has no winning strategy, and the first has one. "
      "The argument does not say which move wins: that takes a search.");
}

void explain_swap(const Board& board, Explanation& out) {
  if (board.count() == 0 && one_stone_wins(board.shape()))
    return out.text("Any stone joins north to south, so Red wins before Blue can swap.");
  out.text(
      "Under the swap rule the second player wins. Hex has no draws, so the first stone either "
      "wins or loses for whoever owns it. If it wins, the second player swaps and owns it; if it "
      "loses, the second player leaves it and plays on. Telling which takes a search.");
}

// Two triangles of cells, mirror images of each other, at the two ends of the long way.
std::map<int, char> pairing_of(Shape shape, Colour winner) {
  const std::string labels = "abcdefghijklmnopqrstuvwxyz0123456789";
  const int side = shape.span(winner);
  const auto cell_at = [&](int along, int across) {
    return shape.cell(winner == red ? Spot{along, across} : Spot{across, along});
  };
  std::map<int, char> marks;
  std::size_t pairs = 0;
  for (int across = 0; across < side; ++across)
    for (int along = 0; along + across < side; ++along) {
      if (pairs == labels.size()) return {};
      marks[cell_at(along, across)] = labels[pairs];
      marks[cell_at(side - across, side - 1 - along)] = labels[pairs++];
    }
  return marks;
}

void explain_pairing(const Board& board, Explanation& out) {
  const Shape shape = board.shape();
  const Colour winner = shape.rows < shape.columns ? red : blue;
  const std::string name = title_of(winner);
  out.text(name + " has the shorter way to go, and wins even when moving second, by Shannon's " +
           "pairing strategy. Cut a board one cell longer than it is wide into two triangles, " +
           "and pair each cell with its mirror image. " + name + " answers every stone by " +
           "taking its partner. A chain that crossed from one triangle to the other would be " +
           "trapped by its own reflection, so " + title_of(other(winner)) +
           " never gets across, and Hex has no draws.");
  if (!is_playable(shape)) return;
  if (const auto marks = pairing_of(shape, winner); !marks.empty())
    out.picture(draw_cells(board, marks));
}

}  // namespace

const char* theorem_for(Shape shape, bool swap_rule) {
  if (swap_rule) return "the swap rule's choice of sides";
  return shape.is_square() ? "the strategy-stealing theorem" : "Shannon's pairing strategy";
}

std::optional<Outcome> outcome_by_theorem(const Board& board) {
  const Shape shape = board.shape();
  if (board.can_swap()) return one_stone_wins(shape) ? Outcome::loss : Outcome::win;
  if (board.count() > 0) return std::nullopt;
  if (board.swap_is_open()) return one_stone_wins(shape) ? Outcome::win : Outcome::loss;
  const Colour mover = board.mover();
  return shape.span(mover) <= shape.span(other(mover)) ? Outcome::win : Outcome::loss;
}

void explain_theorem(const Board& board, Explanation& out) {
  if (board.swap_is_open()) return explain_swap(board, out);
  if (!board.shape().is_square()) return explain_pairing(board, out);
  if (board.mover() == blue) out.text("Blue moves first here: exchange the colours below.");
  explain_stealing(out);
}

void explain_ending(const Board& board, Explanation& out) {
  const Colour winner = *board.winner();
  const auto joins = [&](const std::vector<int>& chain) {
    return std::string(title_of(winner)) + " joins " + sides_of(winner) + " with the chain " +
           list_of(board.shape(), chain) + ".";
  };
  if (!board.is_full()) return out.text(joins(shortest_chain(board, winner)));

  const Walk walk = walk_edges(board);
  out.text(
      "A full board always holds a winning chain, so Hex has no draws. Start at the south-west "
      "corner (>) and walk along the edges of the cells, with blue on the left and red on the "
      "right; the borders (r, b) count as stones. At each fork exactly one way keeps to that "
      "rule, and only one way leads into it, so the walk never repeats an edge and must leave "
      "at another corner.");
  out.picture(draw_walk(board, walk));
  out.text(std::string("The walk leaves at the ") + walk.exit() + " corner, so the " +
           key_of(winner) + " stones on its " + (winner == red ? "right" : "left") +
           " reach all the way. " + joins(walk.chain));
}

}  // namespace hex
