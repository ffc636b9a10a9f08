#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "harness.hpp"
#include "support/reference.hpp"

namespace bench {
namespace {

support::Finished time_cram(const std::string& board, const std::string& engine) {
  return Bench::time_solver({"run", "cram", "--position", board, "--ask", "grundy", "--engine",
                             engine, "--threads", "1", "--format", "json"});
}

void compare_cram_5x6(Bench& bench, const support::Finished& ours) {
  Bench::row("5x6", ours,
             Bench::ratio(ours, time_cram("5x6", "grundy"), "the mex of every option"));
  const auto mcgs = bench.peer("mcgs");
  if (!mcgs) return;
  const auto theirs =
      Bench::time({*mcgs, "[impartial domineering] .....|.....|.....|.....|.....|..... {N}"});
  bench.expect(theirs.out.find("Got: 2") != std::string::npos, "MCGS on Cram 5x6");
  Bench::row("5x6", ours,
             fmt::format("{}, which used {:.0f} MiB; the target is 20x",
                         Bench::ratio(ours, theirs, "MCGS"), theirs.peak_mebibytes));
}

void cram_suite(Bench& bench) {
  const Words boards{"4x7", "5x6", "6x6", "3x13", "5x7", "4x9"};
  for (const auto& row : support::reference("cram_nim")) {
    const std::string board = row.text("rows") + 'x' + row.text("cols");
    if (std::ranges::find(boards, board) == boards.end()) continue;
    const auto ours = time_cram(board, "auto");
    const auto grundy = nlohmann::json::parse(ours.out)["results"][0]["grundy"];
    bench.expect(grundy == row.number("nim_value"), "the Grundy value of Cram " + board);
    if (board == "5x6") {
      compare_cram_5x6(bench, ours);
    } else {
      Bench::row(board, ours, "Grundy value " + grundy.dump());
    }
  }
}

const Suite cram("cram", "Grundy values of Cram boards, against --peer mcgs=PATH", cram_suite);

}  // namespace
}  // namespace bench
