#include "heap_checks.hpp"

TEST_CASE("heaps whose product is out of reach still get their winning moves") {
  // The naive solver gives each heap's value; their sum has 10^31 positions.
  const StrategySolver::Heaps heaps{1301, 1299, 1250, 1111, 1000, 1024, 1287, 1203, 1199, 1042};
  StrategySolver naive({StrategySolver::is_square});
  const auto sum_of = [&](const StrategySolver::Heaps& all) {
    std::int64_t sum = 0;
    for (const std::int64_t heap : all) sum ^= naive.solve({heap}).grundy;
    return sum;
  };
  const json result = results_of({"squares", "--position", json(heaps).dump(), "--moves"})[0];
  CHECK(result.at("grundy") == sum_of(heaps));
  CHECK(result.at("length").is_null());
  CHECK_THAT(result.at("notes")[0], Catch::StartsWith("length is out of reach"));
  CHECK_THAT(result.at("notes")[1], Catch::Contains("keys alone"));
  REQUIRE(result.at("moves").size() == naive.steps(heaps).size());
  for (const json& rated : result.at("moves"))
    CHECK((rated.at("outcome") == "win") == (sum_of(heaps_in(rated.at("option"))) == 0));
}

TEST_CASE("minimax keeps its own stack") {
  // Taking 1 each time is a line of 500001 moves. With best play each pair of moves takes 4.
  const json result = results_of({"subtraction", "--set", "rules.take=[1, 2, 3]", "--position",
                                  "500001", "--engine", "minimax"})[0];
  CHECK(result.at("length") == 1 + 500'000 / 2);
  CHECK(result.at("move").at("take") == 1);
}

TEST_CASE("two large heaps last as long as the dense table says") {
  const json results = results_of({"squares", "-p", "[7999, 8000]", "-p", "[20001, 19777]", "--ask",
                                   "length", "--memory", "64M"});
  CHECK(results[0].at("length") == 67);
  CHECK(results[1].at("length") == 141);
}

TEST_CASE("Nim answers heaps up to 2^64 - 1") {
  const support::Finished run = support::run_solver(
      {"run", "nim", "--position", "[2^64 - 1, 2^64 - 1]", "--moves", "--format", "json"});
  // A loss lasts as many moves as it has tokens: 2^65 - 2.
  CHECK_THAT(run.out,
             Catch::Contains(R"("outcome": "loss", "grundy": 0, "length": 36893488147419103230)"));
  CHECK_THAT(run.out, Catch::Contains(R"("move": {"heap": 0, "take": 1})"));

  const json misere =
      results_of({"nim", "--position", "[10^18, 1, 1]", "--set", "play=misere", "--moves"})[0];
  REQUIRE(misere.at("moves").size() == 1);
  CHECK(misere.at("moves")[0].at("option") == json{1, 1, 1});
  CHECK(misere.at("move").at("take") == 999'999'999'999'999'999);
}

TEST_CASE("misère Nim is not an XOR of values") {
  const json results =
      results_of({"nim", "--set", "play=misere", "-p", "1,1", "-p", "1,1,1", "-p", "2,2"});
  CHECK(results[0].at("outcome") == "win");
  CHECK(results[1].at("outcome") == "loss");
  CHECK(results[2].at("outcome") == "loss");
}

TEST_CASE("nothing is left over from the last question") {
  const json results = results_of({"squares", "--position", "2", "--sweep", "play=normal,misere"});
  CHECK(results[0].at("outcome") == "loss");
  CHECK(results[1].at("outcome") == "win");
}

TEST_CASE("a winning move may raise a heap's Grundy value") {
  const json moves = results_of({"squares", "--position", "[2, 1]", "--moves"})[0].at("moves");
  REQUIRE(moves.size() == 2);
  CHECK(moves[0].at("outcome") == "win");
  CHECK(moves[1].at("outcome") == "win");
}

TEST_CASE("a named field is computed, or the run fails") {
  const std::vector<std::string> tight{"run", "squares", "-p", "[20001, 19777]", "--memory", "2M"};
  CHECK(support::run_solver(tight).status == 0);
  std::vector<std::string> named = tight;
  named.insert(named.end(), {"--ask", "length"});
  const support::Finished refused = support::run_solver(named);
  CHECK(refused.status == 3);
  CHECK_THAT(refused.err, Catch::Contains("MiB of memory") && Catch::Contains("--memory"));

  const json only = results_of({"squares", "-p", "40", "--ask", "outcome"})[0];
  CHECK(only.at("outcome") == "win");
  for (const char* field : {"grundy", "length", "cost", "move"}) CHECK(only.at(field).is_null());
}

TEST_CASE("at the time limit the answer is unknown") {
  const support::Finished run = support::run_solver(
      {"run", "squares", "-p", "[3000, 3000]", "--engine", "minimax", "--time-limit", "0.05"});
  CHECK(run.status == 3);
  CHECK_THAT(run.out, Catch::Contains("[3000, 3000]: unknown"));
}
