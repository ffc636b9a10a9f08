#include <fmt/format.h>

#include <cmath>

#include "harness.hpp"
#include "naive/exam.hpp"

namespace {

using bench::Bench;

void time_tree_matches(Bench& bench) {
  double first_unit = 0;
  for (const int height : {16, 18, 20, 22, 24}) {
    const support::Finished run =
        Bench::time_solver({"run", "tree-colour", "--set", fmt::format("rules.height={}", height)});
    const double unit = run.seconds / std::ldexp(height, height);
    if (first_unit == 0) first_unit = unit;
    Bench::row(fmt::format("a match of height {}", height), run,
               fmt::format("{:.1f} ns for each of h 2^h, {:.2f} of that at height 16", unit * 1e9,
                           unit / first_unit));
    bench.expect(run.out.find("winner: Alice") != std::string::npos, "optimal Alice wins");
  }
}

void time_exam(Bench& bench) {
  const support::Finished sheet = Bench::time_solver({"run", "ens2008"});
  Bench::row("the answer sheet", sheet);
  bench.expect(sheet.out.ends_with(naive::exam_sheet(1)), "the 28 answers");
  time_tree_matches(bench);
  for (const int height : {4, 5}) {
    const support::Finished run =
        Bench::time_solver({"run", "tree-colour", "--engine", "minimax", "--ask", "outcome,length",
                            "--set", fmt::format("rules.height={}", height)});
    Bench::row(fmt::format("minimax on height {}", height), run);
    bench.expect(run.out.find(fmt::format("a loss for Robert, to move, in {} moves",
                                          2 << height)) != std::string::npos,
                 "Robert loses, at the last leaf");
  }
}

const bench::Suite exam_suite("exam", "The answer sheet, and tall tree-colour games", time_exam);

}  // namespace
