#include "hex_game.hpp"
#include "support/reference.hpp"

using Catch::Contains;

TEST_CASE("winning openings are the published ones") {
  for (const support::Row& row : support::reference("hex_openings")) {
    const int columns = row.number("cols"), rows = row.number("rows");
    if (columns * rows > 36) continue;  // the benchmark has the rest
    CAPTURE(columns, rows);
    CHECK(winning_moves(hex_file(columns, rows)) == cells_in(row.text("winning_openings")));
  }
}

TEST_CASE("outcomes are those that Benzene found") {
  for (const support::Row& row : support::reference("hex_positions")) {
    const int size = row.number("size");
    if (size > 7) continue;  // the benchmark has the rest
    CAPTURE(size, row.text("moves"));
    CHECK(run_hex(hex_file(size, size), {"-p", row.text("moves"), "--ask", "outcome"})["outcome"] ==
          row.text("outcome"));
  }
}

TEST_CASE("rows are not columns, and a reflection is not a symmetry") {
  CHECK(winning_moves(hex_file(2, 3)).empty());
  CHECK(winning_moves(hex_file(3, 2)).size() == 6);
  const Cells openings = winning_moves(hex_file(3, 3));
  CHECK(openings.contains("a2"));
  CHECK_FALSE(openings.contains("b1"));
}

TEST_CASE("the empty square board is a win by theorem at any size") {
  for (const int size : {1, 11, 26, 27, 1'000'000}) {
    const auto run =
        support::run_solver({"run", "-", "--ask", "outcome"}, {.input = hex_file(size, size)});
    CAPTURE(size, run.err);
    CHECK(run.status == 0);
    CHECK_THAT(run.out, Contains("a win for Red") && Contains("strategy-stealing"));
  }
}

TEST_CASE("the theorems agree with minimax, with the swap rule and without") {
  for (const auto& [columns, rows] :
       {std::pair{1, 1}, {3, 1}, {1, 3}, {2, 2}, {3, 3}, {3, 2}, {2, 3}, {4, 2}}) {
    for (const char* rule : {"swap: false", "swap: true"}) {
      const std::string file = hex_file(columns, rows, rule);
      CAPTURE(file);
      auto plain = run_hex(file, {"--moves", "--line", "--engine", "minimax"});
      for (const char* engine : {"auto", "proof"}) {
        auto ours = run_hex(file, {"--moves", "--line", "--engine", engine});
        ours["engine"] = plain["engine"];
        for (const char* field : {"outcome", "move", "length", "moves", "line"})
          CHECK(ours[field] == plain[field]);
      }
    }
  }
}

TEST_CASE("a swap wins exactly when the opening would have") {
  for (const auto& [columns, rows] : {std::pair{3, 3}, {4, 3}, {3, 4}}) {
    const naive::HexBoard empty{columns, rows, std::string(columns * rows, '.')};
    const std::string file = hex_file(columns, rows, "swap: true");
    for (const std::string opening : {"a1", "c2", "b3", "b1"}) {
      CAPTURE(file, opening);
      naive::HexBoard after = empty;
      after.cells[(opening[1] - '1') * columns + opening[0] - 'a'] = 'r';
      after.turn = 'b';
      CHECK(winning_moves(file, opening).contains("swap") == !naive::hex_mover_wins(after));
    }
  }
}

TEST_CASE("every position is read back from what is written") {
  std::mt19937 random(1);
  for (const auto& [columns, rows] : {std::pair{1, 1}, {2, 2}, {3, 2}, {3, 3}, {9, 8}}) {
    for (const bool swap : {false, true}) {
      const HexGame hex(columns, rows, swap);
      const solver::Game& game = hex.game();
      for (int round = 0; round < 20; ++round) {
        std::vector<solver::Position> options{hex.problem.start};
        while (!options.empty()) {
          const auto position =
              round % 2 == 0 ? options.back() : options[random() % options.size()];
          options.clear();
          game.for_each_move(position, [&](solver::MoveView, solver::PositionView option) {
            options.push_back(solver::to_position(option));
          });
          REQUIRE(game.read(game.write(position)) == position);
        }
        const int empty = columns * rows - random() % std::min(3, columns * rows);
        const auto set_up = hex.read(naive::random_hex_board(columns, rows, empty, random));
        REQUIRE(game.read(game.write(set_up)) == set_up);
      }
    }
  }
}

TEST_CASE("the user's moves keep their order") {
  for (const char* moves : {"d4 c3 b2 a1 c1", "d1 swap c3 a1 b2"})
    CHECK(run_hex(hex_file(4, 4, "swap: true"), {"-p", moves})["position"] == moves);
}

TEST_CASE("bad positions and rules are refused with the cause") {
  const auto [file, position, cause] = GENERATE(table<std::string, std::string, std::string>({
      {hex_file(3, 3), "b2 b2", "'b2' is already taken"},
      {hex_file(3, 2), "a3", "runs from a1 to c2"},
      {hex_file(3, 3), "a0", "off the 3x3 board"},
      {hex_file(3, 3), "a99999999999999999999", "off the 3x3 board"},
      {hex_file(3, 3), "2b", "not a cell"},
      {hex_file(3, 3), "b2 swap", "swap: true"},
      {hex_file(3, 3, "swap: true"), "b2 a1 swap", "second move"},
      {hex_file(3, 3), "{red: a1, blue: a1}", "already taken"},
      {hex_file(3, 3), "{rad: a1}", "did you mean 'red'"},
      {hex_file(3, 0), "", "<stdin>:2:"},
      {hex_file(30, 30), "a1", "can only be empty"},
      {"game: hex\nrules: {rows: 3}", "", "needs a size"},
  }));
  const auto run = support::run_solver({"run", "-", "--position", position}, {.input = file});
  CAPTURE(file, position);
  CHECK(run.status == 2);
  CHECK_THAT(run.err, Contains(cause));
}

TEST_CASE("at the time limit the outcome is unknown") {
  const auto run = support::run_solver({"run", "-", "-p", "a1 a2", "--time-limit", "0.1"},
                                       {.input = hex_file(11, 11)});
  CHECK(run.status == 3);
  CHECK_THAT(run.out, Contains("unknown") && !Contains("win") && !Contains("loss"));
}

// In misere Hex the first player wins exactly on boards of even side.
TEST_CASE("misere play does without the knowledge") {
  for (const char* engine : {"minimax", "proof"}) {
    const auto outcome = [&](int size) {
      return run_hex(hex_file(size, size) + "play: misere",
                     {"--ask", "outcome", "--engine", engine})["outcome"];
    };
    CHECK(outcome(2) == "win");
    CHECK(outcome(3) == "loss");
  }
}
