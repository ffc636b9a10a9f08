#include <csignal>
#include <future>
#include <random>

#include "helpers.hpp"

namespace big {
namespace {

support::Launch signal_at(int signal, std::size_t unranking) {
  return {.environment = {fmt::format("MAZE_SIGNAL={} {}", signal, unranking)}};
}

// A limit on the size of files stands for a full disk.
support::Finished save_within(std::size_t bytes, const Words& arguments) {
  return support::run_program(
      Words{"prlimit", fmt::format("--fsize={}", bytes), support::solver_path(), "save"} +
      arguments);
}

}  // namespace

TEST_CASE("A solve that is killed at 20 seeded points resumes to the same table") {
  const Scratch scratch;
  const Maze maze{.vertices = 33'000};
  const std::string file = maze.write(scratch);
  const std::string whole = saved({file}, scratch.path("whole"));
  std::mt19937 random(20);
  int resumed = 0;
  const int points = sanitized ? 5 : 20;  // the release build tries them all
  for (int point = 0; point < points; ++point) {
    const Words save{"save",         file,
                     "-o",           scratch.write("table", "an older table"),
                     "--checkpoint", point % 3 == 0 ? "0" : "60",
                     "--threads"};
    const auto killed = run_solver(save + Words{std::to_string(1 + random() % 2)},
                                   signal_at(SIGKILL, 1 + random() % maze.vertices));
    REQUIRE(killed.status == 128 + SIGKILL);
    CHECK(read_file(scratch.path("table")) == "an older table");
    const json report = solver_json(save + Words{std::to_string(1 + random() % 2)});
    resumed += report["resumed_arrays"] > 0 ? 1 : 0;
    CHECK((read_file(scratch.path("table")) == whole));
    CHECK(partial_files(scratch).empty());
  }
  CHECK(resumed >= (sanitized ? 1 : 15));
}

TEST_CASE("Marks that are out of date, damaged or ahead of the table change nothing") {
  const std::string mishap = GENERATE("out of date", "damaged", "ahead");
  const Scratch scratch;
  const Words game{Maze{.vertices = 6000, .width = 500}.write(scratch)};
  const Words save = Words{"save", "-o", scratch.path("table")} + game;
  REQUIRE(run_solver(save + Words{"--checkpoint", "0"}, signal_at(SIGKILL, 4000)).status != 0);
  Words files = partial_files(scratch);
  std::ranges::sort(files);
  REQUIRE(files.size() == 2);
  if (mishap == "out of date") {
    const auto before = std::filesystem::file_size(files[1]);
    REQUIRE(run_solver(save, signal_at(SIGKILL, 1200)).status != 0);
    REQUIRE(std::filesystem::file_size(files[1]) > before);
  } else {
    const std::string& cut = files[mishap == "damaged" ? 0 : 1];
    std::filesystem::resize_file(cut, std::filesystem::file_size(cut) * 2 / 3);
  }
  CHECK((saved(game, scratch.path("table")) == saved(game, scratch.path("whole"))));
  CHECK(partial_files(scratch).empty());
}

TEST_CASE("Ctrl-C keeps the finished tiers, even past a save of another game") {
  const Scratch scratch;
  const Words game{Maze{}.write(scratch)};
  const Words save = Words{"save", "-o", scratch.path("table")} + game;
  CHECK(run_solver(save, signal_at(SIGINT, 30'000)).status == 130);
  saved({"chomp"}, scratch.path("table"));
  CHECK_THAT(run_solver(save).err, Catch::Contains("resuming"));
  CHECK((read_file(scratch.path("table")) == saved(game, scratch.path("whole"))));
}

TEST_CASE("A full disk stops a save, which resumes even if its work was then damaged") {
  const Words game =
      GENERATE(Words{"quixo"}, Words{"chomp", "-p", "8x8", "-p", "3x20", "--ask", "outcome,grundy"},
               Words{"squares", "-p", "[2100, 2100]", "-p", "5000"});
  const Scratch scratch;
  const std::string table = scratch.path("table");
  const std::string whole = saved(game, scratch.path("whole"));
  std::mt19937 random(3);
  for (int trial = 0; trial < (game[0] == "squares" ? 1 : 6); ++trial) {
    // The last few bytes of a heap table are in a later array than the rest.
    const std::size_t room =
        trial == 0 ? whole.size() * 96 / 100 : 2000 + random() % (whole.size() - 2000);
    const auto stopped = save_within(room, game + Words{"-o", table});
    CHECK(stopped.status == 3);
    CHECK_THAT(stopped.err, Catch::Contains("the same command will resume"));
    CHECK_FALSE(std::filesystem::exists(table));
    const std::string partial = partial_files(scratch).at(0);
    std::string work = read_file(partial);
    if (trial % 2 == 1) work[random() % work.size()] ^= 4;
    scratch.write(std::filesystem::path(partial).filename().string(), work);
    CHECK((saved(game, table) == whole));
    std::filesystem::remove(table);
  }
}

TEST_CASE("Writers on one path leave one whole table") {
  const Scratch scratch;
  const Words games[]{{"chomp", "-p", "10x10"}, {"chomp", "-p", "10x9"}};
  const Words wholes{saved(games[0], scratch.path("first")),
                     saved(games[1], scratch.path("second"))};
  std::vector<std::future<support::Finished>> writers;
  writers.reserve(4);
  for (int writer = 0; writer < 4; ++writer)
    writers.push_back(std::async(std::launch::async, [&, writer] {
      return run_solver(Words{"save", "-o", scratch.path("table")} + games[writer % 2]);
    }));
  for (auto& writer : writers) {
    const support::Finished run = writer.get();
    CHECK((run.status == 0 || run.err.find("another `solver save`") != std::string::npos));
  }
  CHECK(std::ranges::count(wholes, read_file(scratch.path("table"))) == 1);
  CHECK(partial_files(scratch).empty());
}

}  // namespace big
