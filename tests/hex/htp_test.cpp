#include "hex_game.hpp"

namespace {

using Replies = std::vector<std::string>;

Replies converse(const std::string& input, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), "htp");
  const auto run = support::run_solver(flags, {.input = input});
  REQUIRE(run.status == 0);
  Replies replies;
  std::size_t start = 0;
  for (std::size_t end; (end = run.out.find("\n\n", start)) != std::string::npos; start = end + 2)
    replies.push_back(run.out.substr(start, end - start));
  REQUIRE(start == run.out.size());
  return replies;
}

std::string marks_of(const Replies& replies) {
  std::string marks;
  for (const std::string& reply : replies) marks += reply.front();
  return marks;
}

}  // namespace

TEST_CASE("htp frames ids, comments and errors as GTP 2 does") {
  CHECK(converse("# a comment\n\n 7\tprotocol_version # why\r\n8 frobnicate\n9\nname\n"
                 "known_command undo\nknown_command fly\nquit\nname\n") ==
        Replies{"=7 2", "?8 unknown command", "?9 unknown command", "= solver", "= true", "= false",
                "= "});
}

TEST_CASE("htp reads a script as editors save it") {
  const std::string text =
      "boardsize\xA0"
      "1\r\nplay b a1 # \xE9\rfinal_score\r\n";
  std::string wide = "\xFF\xFE";
  for (const char letter : text) wide += {letter, '\0'};
  for (const std::string& script : {text, wide, "\xEF\xBB\xBF" + text})
    CHECK(converse(script) == Replies{"= ", "= ", "= B+"});
}

TEST_CASE("htp gives up on a line that does not end") {
  const auto run = support::run_solver({"htp"}, {.input = "name\n" + std::string(65537, 'x')});
  CHECK(run.status == 2);
  CHECK(run.out == "= solver\n\n");
  CHECK_THAT(run.err, Catch::Contains("limit of 64"));
}

TEST_CASE("htp lists the commands that board programs need") {
  const Replies replies = converse("list_commands\nhexgui-analyze_commands\nversion");
  const Cells listed = cells_in(replies[0]);
  for (const std::string& name :
       cells_in("name version protocol_version list_commands known_command boardsize clear_board "
                "play undo genmove showboard hexgui-analyze_commands dfpn-solve-state param_dfpn "
                "quit"))
    CHECK(listed.contains(name));
  CHECK_THAT(replies[1], Catch::Contains("/dfpn-solve-state %m"));
  CHECK(replies[2].size() > 2);
}

TEST_CASE("a refused htp command changes nothing") {
  const Replies replies = converse(
      "boardsize 3 2\nplay b b2\nshowboard\n"
      "play w B2\nplay w a3\nplay w a1,b1\nplay green a1\nplay w\nplay w swap-pieces\n"
      "boardsize 0\nboardsize 99\nboardsize 3x\nparam_dfpn threads 0\nfinal_score\n"
      "showboard\nundo\nundo\n");
  CHECK(marks_of(replies) == "===" + std::string(11, '?') + "==?");
  CHECK(replies[2] == replies[14]);
}

TEST_CASE("htp takes either colour at any time, and solves for either") {
  const Replies replies = converse(
      "boardsize 3\nparam_dfpn use_guifx 1\nplay w a2\nplay WHITE c2\n"
      "dfpn-solve-state w\nplay w b2\ndfpn-solve-state b\nfinal_score\ngenmove b\n"
      "clear_board\ndfpn-solve-state w\ndfpn-solver-find-winning b\n"
      "boardsize 2 3\ndfpn-solve-state b\nboardsize 3 2\ndfpn-solve-state w\n");
  CHECK(marks_of(replies) == std::string(16, '='));
  CHECK(Replies(replies.begin() + 4, replies.begin() + 11) ==
        Replies{"= white", "= ", "= white", "= W+", "= resign", "= ", "= white"});
  CHECK(cells_in(replies[11].substr(2)) == cells_in("a2 a3 b2 c1 c2"));
  CHECK(replies[13] == "= white");
  CHECK(replies[15] == "= black");
}

TEST_CASE("swap-pieces mirrors the stone, and can be undone like a resignation") {
  const Replies replies = converse(
      "boardsize 3\nplay w b1\nshowboard\nclear_board\nplay b a2\nshowboard\n"
      "play w swap-pieces\nshowboard\nplay b swap-pieces\nplay b resign\nundo\nundo\nshowboard\n");
  CHECK(marks_of(replies) == "========?====");
  CHECK(replies[7] == replies[2]);
  CHECK(replies[12] == replies[5]);
}

TEST_CASE("genmove carries a won game to its end") {
  std::string input = "boardsize 5\nplay b a1\n";  // a losing opening
  for (int turn = 0; turn < 12; ++turn) input += "genmove w\ngenmove b\n";
  const Replies replies = converse(input + "final_score\n");
  CHECK(marks_of(replies) == std::string(27, '='));
  CHECK(replies.back() == "= W+");
}

TEST_CASE("without time for a proof, htp says unknown and still plays near the centre") {
  const Replies replies = converse("boardsize 11\nplay b a1\ndfpn-solve-state w\ngenmove w\n",
                                   {"--time-limit", "0.05"});
  CHECK(replies[2] == "= unknown");
  CHECK_THAT(replies[3], Catch::Matches("= [d-h][4-8]"));
}
