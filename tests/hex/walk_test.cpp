#include "core/capabilities.hpp"
#include "hex_game.hpp"

namespace {

using Spot = std::pair<int, int>;  // column, row

Spot spot_named(const std::string& name) { return {name[0] - 'a', std::stoi(name.substr(1)) - 1}; }
Spot spot_of(const solver::Data& pair) {
  return {std::stoi(pair.items[0].text), std::stoi(pair.items[1].text)};
}

bool touch(Spot a, Spot b) {
  const int x = a.first - b.first, y = a.second - b.second;
  return std::abs(x) + std::abs(y) + std::abs(x + y) == 2;
}

char stone_at(const naive::HexBoard& board, Spot spot) {
  if (spot.second < 0 || spot.second >= board.rows) return 'r';
  if (spot.first < 0 || spot.first >= board.columns) return 'b';
  return board.cells[spot.second * board.columns + spot.first];
}

// What is wrong with the walk and its chain; empty if nothing is.
std::string fault_in(const solver::Data& scene, const naive::HexBoard& board) {
  const bool red_wins = naive::hex_winner(board) == 'r';
  if (scene["walk"]["exit"].text != (red_wins ? "north-west" : "south-east")) return "exit";
  if (scene["winner"].text != (red_wins ? "red" : "blue")) return "winner";

  std::vector<Spot> beside;
  Spot left{-1, board.rows - 1}, right{-1, board.rows};
  for (const solver::Data& edge : scene["walk"]["edges"].items) {
    const Spot next_left = spot_of(edge["left"]), next_right = spot_of(edge["right"]);
    if (stone_at(board, next_left) != 'b' || stone_at(board, next_right) != 'r') return "colours";
    if (!touch(next_left, next_right)) return "not an edge";
    if (!(next_left == left && touch(right, next_right)) &&
        !(next_right == right && touch(left, next_left)))
      return "a jump";
    left = next_left;
    right = next_right;
    beside.push_back(red_wins ? right : left);
  }

  naive::HexBoard chain{board.columns, board.rows, std::string(board.cells.size(), '.')};
  for (const solver::Data& name : scene["chain"].items) {
    const Spot spot = spot_named(name.text);
    if (std::ranges::find(beside, spot) == beside.end()) return "chain away from the walk";
    chain.cells[spot.second * board.columns + spot.first] = stone_at(board, spot);
  }
  return naive::hex_winner(chain) == naive::hex_winner(board) ? "" : "broken chain";
}

std::string explained(const HexGame& hex, const std::string& moves) {
  const solver::Position position = hex.game().read(solver::Data::string(moves));
  std::string text;
  for (const solver::Data& block : solver::own_explanation(hex.game(), position).items)
    text += block.items[0].text + "\n";
  return text;
}

}  // namespace

TEST_CASE("the walk agrees with union-find on 10000 full boards") {
  std::mt19937 random(Catch::rngSeed() + 3);
  for (const auto& [columns, rows] : {std::pair{1, 1},
                                      {1, 4},
                                      {4, 1},
                                      {2, 2},
                                      {3, 3},
                                      {3, 5},
                                      {5, 3},
                                      {4, 4},
                                      {6, 6},
                                      {11, 11}}) {
    const HexGame hex(columns, rows);
    for (int i = 0; i < 1000; ++i) {
      const naive::HexBoard board = naive::random_hex_board(columns, rows, 0, random);
      const std::string fault = fault_in(solver::scene_of(hex.game(), hex.read(board)), board);
      if (!fault.empty()) FAIL(fault << " on " << board.yaml());
    }
  }
  SUCCEED();
}

TEST_CASE("each kind of position has its own reasoning") {
  using Catch::Contains;
  CHECK_THAT(explained({5, 5}, ""), Contains("strategy stealing"));
  CHECK_THAT(explained({5, 5, true}, ""), Contains("second player wins"));
  CHECK_THAT(explained({3, 3}, "b2"), Contains("Red has a virtual connection"));
  CHECK_THAT(explained({2, 2}, "b1 a1 b2"), Contains("chain b1 b2"));
  CHECK_THAT(explained({2, 2}, "a1 b1 b2 a2"), Contains("south-east") && Contains("chain a2 b1"));
}

TEST_CASE("the pairing that is drawn wins whichever of each pair is taken") {
  for (const auto& [columns, rows] : {std::pair{4, 3}, {3, 4}, {5, 4}, {6, 3}}) {
    const std::string text = explained({columns, rows}, "");
    std::istringstream picture(text.substr(text.find('\n')));
    std::string word, labels;
    for (int i = 0; i < columns; ++i) picture >> word;
    for (int i = 0; picture >> word; ++i)
      if (i % (columns + 1) != 0) labels += word;
    const char winner = rows < columns ? 'r' : 'b';
    const int pairs = std::ranges::count_if(labels, [](char label) { return label != '.'; }) / 2;
    for (int choice = 0; choice < 1 << pairs; ++choice) {
      naive::HexBoard board{columns, rows, std::string(columns * rows, '.')};
      for (int pair = 0; pair < pairs; ++pair) {
        const auto label = static_cast<char>('a' + pair);
        board.cells.at((choice >> pair & 1) != 0 ? labels.find(label) : labels.rfind(label)) =
            winner;
      }
      REQUIRE(naive::hex_winner(board) == winner);
    }
  }
}

TEST_CASE("explain follows a winning move with answers that win") {
  const auto run = support::run_solver({"explain", "-", "-p", "a1"}, {.input = hex_file(3, 3)});
  REQUIRE_THAT(run.out, Catch::Contains("After (cell b2), Blue has an answer to every reply:"));
  std::istringstream table(run.out.substr(run.out.find("winning answer") + 14));
  int replies = 0;
  for (std::string cell, reply, answer; table >> cell >> reply >> cell >> answer; ++replies) {
    naive::HexBoard board{3, 3, "r...b....", 'b'};
    board.cells[3 * spot_named(reply).second + spot_named(reply).first] = 'r';
    CHECK(naive::hex_moves(board).at(answer));
  }
  CHECK(replies == 7);
}
