#include "asking.hpp"

using namespace asking;

namespace {

std::string custom_game(const std::string& rules) { return "game: custom\nrules: {" + rules + "}"; }

std::vector<Step> wythoff_steps(const State& at) {
  std::vector<Step> steps;
  for (Number k = 1; k <= at[0]; ++k)
    steps.push_back({{{"rule", 0}, {"k", k}}, {at[0] - k, at[1]}});
  for (Number k = 1; k <= at[1]; ++k)
    steps.push_back({{{"rule", 1}, {"k", k}}, {at[0], at[1] - k}});
  for (Number k = 1; k <= std::min(at[0], at[1]); ++k)
    steps.push_back({{{"rule", 2}, {"k", k}}, {at[0] - k, at[1] - k}});
  return steps;
}

// Take 1 or 3 from a heap and split the rest in two, or else halve an even heap.
std::vector<Step> splitting_steps(const State& heaps) {
  std::vector<Step> steps;
  for (Number part = 0; part < std::ssize(heaps); ++part) {
    const auto add = [&](Attributes attributes, const State& left) {
      attributes["part"] = part;
      State& to = steps.emplace_back(Step{attributes, heaps}).to;
      to.insert(to.erase(to.begin() + part), left.begin(), left.end());
    };
    for (const Number k : {1, 3})
      for (Number i = 1; i < heaps[part] - k; ++i)
        add({{"k", k}, {"i", i}}, {i, heaps[part] - k - i});
    if (heaps[part] % 2 == 0) add({}, {heaps[part] / 2});
    if (heaps[part] == 3) add({}, {});
  }
  return steps;
}

}  // namespace

TEST_CASE("custom games agree with a naive solver") {
  compare_with_naive("wythoff", wythoff_steps, {{0, 0}, {3, 5}, {9, 7}, {140, 0}},
                     styles_for("k", "rule"));
  const std::string splitting = custom_game(R"(state: [n], legal: n > 0, moves: [
      {for: {k: [1, 3], i: 0..n}, into: [[i], [n - k - i]]},
      {if: n % 2 == 0, to: [n / 2]},
      {if: n == 3, into: []}])");
  compare_with_naive(splitting, splitting_steps, {{1}, {3}, {10}, {4, 7}}, styles_for("k", "i"));
}

TEST_CASE("a list of states is their sum") {
  Solver solve(wythoff_steps, {});
  const json result = answer("wythoff", "[[4, 6], [2, 2], [1, 7]]");
  CHECK(result["grundy"] == (solve({4, 6}).grundy ^ solve({2, 2}).grundy ^ solve({1, 7}).grundy));
  CHECK(result["position"] == json::parse("[[4, 6], [2, 2], [1, 7]]"));
}

TEST_CASE("the bundled games obey their theorems") {
  const auto [game, upto, claim] = GENERATE(table<std::string, std::string, std::string>({
      // Cole and Davie: a win when the ratio passes the golden ratio.
      {"euclid", "40,40", "win == (max(a, b)^2 - a * b - min(a, b)^2 > 0)"},
      // Whinihan: the first player loses on the Fibonacci numbers.
      {"fibonacci-nim", "50,50",
       "most != n - 1 or loss == (isqrt(5*n^2 + 4)^2 == 5*n^2 + 4 or isqrt(5*n^2 - 4)^2 == 5*n^2 - "
       "4)"},
      {"moores-nim", "3,5,6,7",
       "loss == ((a%2 + b%2 + c%2 + d%2) % 3 == 0 and (a/2%2 + b/2%2 + c/2%2 + d/2%2) % 3 == 0 and "
       "(a/4 + b/4 + c/4 + d/4) % 3 == 0)"},
      {"staircase-nim", "4,4,4,4", "grundy == (a xor c)"},
      {"empty-and-divide", "30,30", "loss == (a % 2 == 1 and b % 2 == 1)"},
      {"divisors", "300", "n == 0 or n % 2^grundy == 2^grundy / 2"},
      {"at-least-half", "300", "n == 0 or (2^grundy > n and 2^grundy <= 2 * n)"},
  }));
  CHECK(ask("verify", game, {"--upto", upto, "--claim", claim})["counterexample"].is_null());
}

TEST_CASE("a custom game that cycles has draws, under every engine that answers") {
  const std::string game = custom_game(
      "state: [n], moves: [{if: n > 0, to: (3 * n + 1) % 23}, {if: n % 5 == 0 and n > 0, to: n / 5 "
      "- 1}]");
  std::vector<std::vector<int>> edges(23);
  for (int n = 1; n < 23; ++n) {
    edges[n].push_back((3 * n + 1) % 23);
    if (n % 5 == 0) edges[n].push_back(n / 5 - 1);
  }
  const std::string expected = graph_outcomes(edges, false);
  REQUIRE(expected.find('D') != std::string::npos);
  std::string outcomes;
  const json table = ask("table", game, {"--upto", "22", "--ask", "outcome"});
  for (const json& row : table["results"])
    outcomes += char(std::toupper(row["outcome"].get<std::string>()[0]));
  CHECK(outcomes == expected);
  const std::string drawn = std::to_string(expected.find('D'));
  CHECK(answer(game, "[" + drawn + ", 0]")["outcome"] == "draw");
  CHECK(try_command("check", game, {"--position", drawn, "--position", "[1, 5]"}).status == 0);
  for (const char* engine : {"minimax", "grundy", "proof"})
    CHECK(try_command("run", game, {"--position", drawn, "--engine", engine, "--ask", "outcome"})
              .status != 0);
}

TEST_CASE("equal states do not cancel where play can go on for ever") {
  // The only move changes nothing, so nobody is ever left without one.
  const std::string idle = custom_game("state: [n], moves: [{if: n > 0, to: n}]");
  const json twins = answer(idle, "[1, 1]");
  CHECK(twins["outcome"] == "draw");
  CHECK(twins["grundy"].is_null());
  CHECK(answer("game: sum\nrules: {parts: [{game: nim}, {game: custom, rules: "
               "{state: [n], moves: [{if: n > 0, to: n}]}}]}",
               "[2, [1, 1]]")["outcome"] == "draw");

  // From 1 the first move leaves a drawn pair, and only the second wins.
  const json split = answer(custom_game(R"(state: [n], moves: [
      {if: n == 1, into: [[2], [2]]}, {if: n == 1, to: 0}, {if: n == 2, to: 2}])"),
                            "1", {"--set", "strategy.cost=none"});
  CHECK(split["move"]["rule"] == 1);
  CHECK(split["grundy"].is_null());
}

TEST_CASE("a custom game that grows for ever stops at the budget") {
  const auto finished = try_command("run", custom_game("state: [n], moves: [{to: n + 1}]"),
                                    {"--position", "0", "--memory", "4M"});
  CHECK(finished.status == 3);
  CHECK_THAT(finished.err, Catch::Contains("memory"));
  const auto idle =
      try_command("run", custom_game("state: [n], moves: [{for: {k: 1..10^18}, if: k < 0, to: n}]"),
                  {"--position", "0", "--time-limit", "0.1"});
  CHECK(idle.status == 3);
}

TEST_CASE("states may be negative where `legal` allows it") {
  const std::string game =
      custom_game("state: [n], legal: n >= -6, moves: [{for: {k: 1..3}, to: n - k}]");
  CHECK(answer(game, "2")["outcome"] == "loss");
  CHECK(answer(game, "[-3, 0]")["grundy"] == (3 ^ 2));
}

TEST_CASE("a guard keeps a formula from being evaluated") {
  const std::string game =
      custom_game("state: [n], moves: [{for: {k: 0..n}, if: k > 1 and n % k == 0, to: n / k}]");
  CHECK(answer(game, "360")["grundy"] == 6);  // its prime factors
}

TEST_CASE("bad custom rules are refused, with the cause") {
  const auto [rules, cause] = GENERATE(table<std::string, std::string>({
      {"state: [n], moves: [{to: n - 2}]", "makes n negative"},
      {"state: [n], moves: [{to: n * n}]", "overflow"},
      {"state: [n, n], moves: []", "already a variable 'n'"},
      {"state: [2x], moves: []", "not a name"},
      {"state: [win], moves: []", "meaning of its own"},
      {"state: [], moves: []", "at least one variable"},
      {"state: [a, b], moves: []", "a state is [a, b]"},
      {"state: [n], legal: n < 3, moves: []", "fails the `legal` test"},
      {"state: [n], moves: [{for: {k: 1..n}}]", "either `to`"},
      {"state: [n], moves: [{fro: {k: 1..n}, to: 0}]", "did you mean 'for'"},
      {"state: [n], moves: [{for: 1..n, to: 0}]", "such as {k: 1..n}"},
      {"state: [n], moves: [{for: {k: 1..k}, to: 0}]", "unknown name 'k'"},
      {"state: [n], moves: [{for: {k: }, to: 0}]", "missing"},
      {"state: [n], moves: [{to: [n, 1]}]", "a value for each of [n]"},
      {"state: [n], moves: [{into: n}]", "a list of states"},
  }));
  CHECK_THAT(refusal(custom_game(rules)), Catch::Contains(cause));
}
