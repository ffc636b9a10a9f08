#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "harness.hpp"
#include "support/files.hpp"
#include "support/reference.hpp"

namespace {

using bench::Bench;

std::vector<std::string> hex_words(const std::string& text) {
  std::istringstream words(text == "-" ? "" : text);
  return {std::istream_iterator<std::string>(words), {}};
}

// The winners that an engine named, in order.
std::vector<std::string> hex_winners(const std::string& replies) {
  std::vector<std::string> words = hex_words(replies);
  std::erase_if(words, [](const std::string& word) { return word != "black" && word != "white"; });
  return words;
}

// One conversation, held with us on one thread and with any other engine.
struct HexScript {
  std::string commands = "param_dfpn threads 1\n";
  std::vector<std::string> winners;

  void ask(int size, const std::string& moves, bool mover_wins) {
    if (size != size_) commands += fmt::format("boardsize {0} {0}\n", size_ = size);
    const std::array<std::string, 2> colours{"black", "white"};
    std::size_t turn = 0;
    for (const std::string& cell : hex_words(moves))
      commands += fmt::format("play {} {}\n", colours[turn++ % 2], cell);
    commands += fmt::format("dfpn-solve-state {}\nclear_board\n", colours[turn % 2]);
    winners.push_back(colours[(turn + (mover_wins ? 0 : 1)) % 2]);
  }

  void time(Bench& bench, const std::string& work, const std::optional<std::string>& peer) const {
    const support::Scratch folder;  // for an engine that leaves a log
    const support::Launch launch{.input = commands + "quit\n", .folder = folder.path()};
    const auto ours = Bench::time_solver({"htp", "--memory", "256M"}, launch);
    bench.expect(hex_winners(ours.out) == winners, work);
    if (!peer) return Bench::row(work, ours);
    const auto theirs = Bench::time({std::filesystem::absolute(*peer)}, launch);
    bench.expect(hex_winners(theirs.out) == winners, work + ", by the other engine");
    Bench::row(work, ours,
               fmt::format("{}, which took {:.0f} MiB",
                           Bench::ratio(ours, theirs, "the other engine"), theirs.peak_mebibytes));
  }

 private:
  int size_ = 0;
};

void rate_hex_openings(Bench& bench, const support::Row& row) {
  const std::string &columns = row.text("cols"), &rows = row.text("rows");
  const auto run = Bench::time_solver({"run", "hex", "--set", "rules.columns=" + columns, "--set",
                                       "rules.rows=" + rows, "--position", "", "--moves", "--ask",
                                       "outcome", "--memory", "256M", "--format", "json"});
  const auto output = nlohmann::json::parse(run.out);
  std::vector<std::string> found, expected = hex_words(row.text("winning_openings"));
  for (const auto& rated : output["results"][0]["moves"])
    if (rated["outcome"] == "win") found.push_back(rated["move"]["cell"]);
  const std::string work = fmt::format("--moves on {}x{}, all threads", columns, rows);
  bench.expect(std::ranges::is_permutation(found, expected), work);
  Bench::row(work, run);
}

void bench_hex(Bench& bench) {
  const auto peer = bench.peer("htp");
  for (const support::Row& row : support::reference("hex_openings")) {
    const int size = row.number("cols"), cells = size * row.number("rows");
    if (cells < 36 || cells > 49) continue;
    if (cells == size * size) {
      const auto winning = hex_words(row.text("winning_openings"));
      HexScript script;
      for (int cell = 0; cell < cells; ++cell) {
        const std::string name = fmt::format("{:c}{}", 'a' + cell % size, cell / size + 1);
        script.ask(size, name, std::ranges::count(winning, name) == 0);
      }
      script.time(bench, fmt::format("each {0}x{0} opening in turn, one thread", size), peer);
    }
    rate_hex_openings(bench, row);
  }
  HexScript script;
  for (const support::Row& row : support::reference("hex_positions"))
    script.ask(row.number("size"), row.text("moves"), row.text("outcome") == "win");
  script.time(bench, fmt::format("{} positions to 8x8, one thread", script.winners.size()), peer);
}

const bench::Suite hex_suite("hex", "Hex openings and positions; --peer htp=PATH for any engine",
                             bench_hex);

}  // namespace
