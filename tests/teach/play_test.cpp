#include "terminal.hpp"

namespace teach_test {
namespace {

TEST_CASE("a whole game is played on a terminal") {
  Terminal terminal({"play", "nim", "-p", "1,2"});
  CHECK_THAT(terminal.screen(), Contains("numbered from 0") && Contains("Position: [1, 2]"));
  CHECK_THAT(terminal.type("1 9\r"), Catch::StartsWith("1 9\n'1 9' is not a legal move"));
  // The backspace is the terminal's to handle.
  CHECK_THAT(terminal.type("1 2\x7f"
                           "1\r"),
             Contains("Position: [1, 1]\nThe solver plays heap 0, take 1."));
  CHECK_THAT(terminal.type("1 1\r"), Catch::EndsWith("You win after 3 moves.\n"));
  CHECK(terminal.exit_status() == 0);
}

TEST_CASE("Ctrl-D and Ctrl-C end a game at the prompt") {
  const auto [key, words, status] = GENERATE(table<std::string, std::string, int>(
      {{"\x04", "left unfinished", 0}, {"\x03", "interrupted", 130}}));
  Terminal terminal({"play", "nim", "-p", "1,2"});
  terminal.screen();
  CHECK_THAT(terminal.type(key), Contains(words));
  CHECK(terminal.exit_status() == status);
}

TEST_CASE("a whole game is played, with a slip, a hint and an undo") {
  const std::string text =
      prose_of({"play", "nim", "-p", "1,2"}, "1 9\n\n1 1 1\nhint\nundo\n1 1\r\n1 1\nnot read\n");
  CHECK(count_of(text, "is not a legal move") == 2);
  CHECK_THAT(text, Contains("You can win in 3 moves: try heap 1, take 1."));
  CHECK_THAT(text, Contains("There is no move to take back."));
  CHECK_THAT(text, Contains("The solver plays heap 0, take 1."));
  CHECK_THAT(text, Catch::EndsWith("You win after 3 moves. "));
}

TEST_CASE("undo takes back the solver's reply too") {
  const std::string text = prose_of({"play", "nim", "-p", "3,3"}, "0 1\nundo\nmoves\nwhy\nquit\n");
  CHECK_THAT(text, Contains("Position: [2, 2] You> undo Position: [3, 3]"));
  CHECK_THAT(text, Contains("heap 1, take 3") && Contains("Bouton's theorem"));
  CHECK_THAT(text, Catch::EndsWith("left unfinished. "));
}

TEST_CASE("a losing solver holds out as its strategy says") {
  const Words command{"play", "nim", "-p", "2,2", "--as", "second"};
  CHECK_THAT(prose_of(command, "1 1\n1 1\n"), Contains("You win after 4 moves"));
  CHECK_THAT(
      prose_of(command + Words{"--set", "strategy={cost: none, losing: [max take]}"}, "1 2\n"),
      Contains("You win after 2 moves"));
}

TEST_CASE("two people can play, and players have their names") {
  const Words hex{"play", "hex", "--set", "rules.size=2", "-p", "", "--as"};
  CHECK_THAT(prose_of(hex + Words{"both"}, "A1\nb1\nundo\nb2\na2\n"), Contains("Red wins after 3"));
  CHECK_THAT(prose_of(hex + Words{"Blue"}, "a1\na2\nb1\nb2\n"), Contains("The solver (Red) wins"));
  CHECK_THAT(refusal_of(hex + Words{"green"}), Contains("unknown side"));
  CHECK_THAT(prose_of({"play", "nim", "-p", "1", "--set", "play=misere"}, "1\n"),
             Contains("The solver wins after 1 move."));
}

TEST_CASE("skill sets how often the solver errs") {
  const auto wins_at_once = [](const char* skill) {
    int count = 0;
    for (int seed = 1; seed <= 6; ++seed)
      count +=
          static_cast<int>(count_of(output_of({"play", "nim", "-p", "50", "--as", "second",
                                               "--skill", skill, "--seed", std::to_string(seed)}),
                                    "The solver wins"));
    return count;
  };
  CHECK(wins_at_once("100") == 6);
  CHECK(wins_at_once("0") <= 1);
}

TEST_CASE("endless play is called a draw") {
  CHECK_THAT(prose_of({"play", "graph-with-draws", "-p", "a"}, "b\nb\nb\n"),
             Contains("called a draw"));
  const support::Scratch scratch;
  const std::string circle =
      scratch.write("circle.yaml", "game: custom\nrules: {state: [n], moves: [{to: 1 - n}]}");
  CHECK_THAT(prose_of({"play", circle, "-p", "0"}, "to 1\nto 1\nto 1\n"),
             Contains("called a draw"));
}

}  // namespace
}  // namespace teach_test
