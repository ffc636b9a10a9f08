#include <random>

#include "heap_checks.hpp"

namespace {

struct RandomCase {
  StrategySolver::Rules rules;
  json file;
};

RandomCase random_case(unsigned seed) {
  std::mt19937 random(seed);
  const auto keys = [&] {
    const std::array<std::string, 4> all{"max take", "min take", "max heap", "min heap"};
    const unsigned first = random() % 4;
    std::vector<std::string> chosen{all[first], all[first ^ 2 ^ (random() % 2)]};
    chosen.resize(random() % 3);
    return chosen;
  };
  const bool nim = seed % 3 == 0;
  const std::array<std::string, 5> costs{"moves", "moves", "none", "take", "heap"};
  StrategySolver::Rules rules{
      [nim](std::int64_t take) { return nim || StrategySolver::is_square(take); }, seed % 4 == 1,
      costs[seed % 5], keys(), keys()};
  json positions = json::array();
  for (const unsigned most : {nim ? 12U : 200U, nim ? 9U : 28U, nim ? 5U : 10U, 3U}) {
    json heaps = json::array();
    while (heaps.size() <= positions.size()) heaps.push_back(random() % (most + 1));
    positions.push_back(heaps);
  }
  return {
      rules,
      {{"game", nim ? "nim" : "squares"},
       {"play", rules.misere ? "misere" : "normal"},
       {"strategy", {{"cost", rules.cost}, {"winning", rules.winning}, {"losing", rules.losing}}},
       {"positions", positions}}};
}

void check_moves_and_line(const json& result, StrategySolver& naive, bool has_cost) {
  StrategySolver::Heaps heaps = heaps_in(result.at("position"));
  CHECK(result.at("cost") == (has_cost ? json(naive.solve(heaps).cost) : json{}));
  json moves = json::array();
  for (const StrategySolver::Step step : naive.steps(heaps)) {
    const StrategySolver::Heaps option = StrategySolver::after(heaps, step);
    const StrategySolver::Result& next = naive.solve(option);
    moves.push_back({{"move", move_json(step)},
                     {"outcome", next.wins ? "loss" : "win"},
                     {"grundy", next.grundy},
                     {"length", next.length + 1},
                     {"cost", has_cost ? json(naive.cost_of(step) + next.cost) : json{}},
                     {"option", option}});
  }
  CHECK(result.at("moves") == moves);
  json line = json::array();
  while (const auto step = naive.solve(heaps).move) {
    line.push_back(move_json(step));
    heaps = StrategySolver::after(heaps, *step);
  }
  CHECK(result.at("line") == line);
}

}  // namespace

TEST_CASE("every field agrees with a naive solver, under any strategy") {
  const unsigned seed = GENERATE(range(0U, 60U));
  const RandomCase example = random_case(seed);
  INFO(example.file.dump());
  StrategySolver naive(example.rules);
  for (const char* engine : {"auto", "minimax", "retrograde"}) {
    const json results = results_of(
        {"-", "--moves", "--line", "--engine", engine, "--threads", std::to_string(1 + seed % 4)},
        example.file.dump());
    REQUIRE(results.size() == 4);
    for (const json& result : results) {
      check_result(result, naive);
      check_moves_and_line(result, naive, example.rules.cost != "none");
    }
  }
}

TEST_CASE("each engine gives the naive answer or declines") {
  const json engines = support::solver_json({"list"}).at("engines");
  std::map<std::string, int> answered;
  for (unsigned seed = 100; seed < 112; ++seed) {
    const RandomCase example = random_case(seed);
    StrategySolver naive(example.rules);
    for (const json& engine : engines) {
      const std::string name = engine.at("name");
      INFO(name << " on " << example.file.dump());
      const support::Finished run = support::run_solver(
          {"run", "-", "--format", "json", "--engine", name}, {.input = example.file.dump()});
      if (run.status == 2 && run.err.find("cannot come from " + name) != std::string::npos)
        continue;
      REQUIRE(run.status == 0);
      ++answered[name];
      const json document = json::parse(run.out);
      for (const json& result : document.at("results")) {
        const StrategySolver::Result& expected = naive.solve(heaps_in(result.at("position")));
        CHECK(result.at("engine") == name);
        CHECK(result.at("outcome") == (expected.wins ? "win" : "loss"));
        if (!result.at("grundy").is_null()) CHECK(result.at("grundy") == expected.grundy);
        if (!result.at("cost").is_null()) CHECK(result.at("cost") == expected.cost);
        if (result.at("length").is_null()) continue;
        CHECK(result.at("length") == expected.length);
        CHECK(result.at("move") == move_json(expected.move));
      }
    }
  }
  for (const char* name : {"closed-form", "grundy", "heap-table", "minimax", "retrograde"}) {
    INFO(name);
    CHECK(answered[name] > 0);
  }
}
