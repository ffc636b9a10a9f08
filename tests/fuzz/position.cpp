#include "config/encoding.hpp"
#include "config/position_text.hpp"
#include "config/sheet_file.hpp"
#include "config/yaml.hpp"
#include "games.hpp"
#include "loader/open.hpp"
#include "targets.hpp"

namespace fuzz {
namespace {

using namespace solver;

const std::vector<GameFile>& games_to_read_for() {
  static const std::vector<GameFile> games = [] {
    std::vector<GameFile> all{
        game_from("{game: hex, rules: {size: 4, swap: true}, positions: [a2 swap b3]}"),
        game_from("{game: hex, rules: {rows: 2, columns: 26, swap: true}, "
                  "positions: [Z1 swap, {red: a1 b1, blue: c2, turn: red}]}"),
        game_from("{game: quixo, positions: [X.O./..../..../...X O]}"),
        game_from("{game: tree-colour, rules: {height: 3}, positions: ['B... .R.?']}")};
    for (const std::string& text : bundled_texts())
      if (!is_question_sheet(parse_yaml(text, "input"))) all.push_back(game_from(text));
    return all;
  }();
  return games;
}

// The first byte picks a game, and the rest is a --position.
void read_position(std::string_view input) {
  if (input.empty()) return;
  const auto& games = games_to_read_for();
  const GameFile& game = games[static_cast<unsigned char>(input[0]) % games.size()];
  input.remove_prefix(1);
  const std::string text = to_utf8(input, "input");
  insist(to_utf8(text, "input") == text, "decoded text stays as it is");
  play_briefly(game, parse_position(input, {}));
}

Seeds position_seeds() {
  Seeds seeds;
  for (char number = 0; const GameFile& game : games_to_read_for()) {
    for (const Data& start : positions_of(game)) seeds.push_back(number + start.describe());
    ++number;
  }
  return seeds;
}

}  // namespace

Target position_target() { return {"position", read_position, position_seeds}; }

}  // namespace fuzz
