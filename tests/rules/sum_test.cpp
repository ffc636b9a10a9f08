#include "asking.hpp"

using namespace asking;

namespace {

std::string sum_game(const std::string& parts) {
  return "game: sum\nrules: {parts: [" + parts + "]}";
}

}  // namespace

TEST_CASE("sums agree with a naive solver") {
  const std::string game = sum_game(
      "{game: nim}, {game: subtraction, rules: {take: [2, 3]}}, {game: coins, rules: {turn: "
      "1..2}}");
  const Game naive = sum({subtraction([](Number, Number) { return true; }),
                          subtraction([](Number take, Number) { return take == 2 || take == 3; }),
                          coins([](const State& places) { return places.size() <= 2; })});
  const auto written = [](const State& state) {
    State heads;
    for (Number place = 1; place <= 4; ++place)
      if ((state[2] >> (place - 1) & 1) != 0) heads.push_back(place);
    return json{state[0], state[1], heads}.dump();
  };
  compare_with_naive(game, naive, {{0, 0, 0}, {1, 2, 0}, {4, 7, 10}, {3, 9, 5}, {1, 4, 6}},
                     styles_for("take", "part"), written);
}

TEST_CASE("the sum engine chooses as a search does, in sums within sums") {
  const std::string game = sum_game(
      "{game: sum, rules: {parts: [{game: nim}, {game: octal, rules: {code: 0.77}}]}}, {game: "
      "squares}");
  Words positions;
  for (int nim = 0; nim < 6; ++nim)
    for (const int squares : {0, 6})
      positions.insert(positions.end(), {"--position", fmt::format("[[{}, 5], {}]", nim, squares)});
  for (const Words& keys :
       {Words{}, {"max take", "max inner_part"}, {"min largest"}, {"max part", "min take"}}) {
    const auto moves_by = [&](const std::string& engine) {
      Words flags = flags_for({false, "none", keys, keys});
      flags.insert(flags.end(), {"--engine", engine, "--ask", "grundy,move"});
      flags.insert(flags.end(), positions.begin(), positions.end());
      json results = ask("run", game, flags)["results"];
      for (json& result : results) result = {result["grundy"], result["move"]};
      return results;
    };
    CHECK(moves_by("sum") == moves_by("minimax"));
  }
}

TEST_CASE("each part of a sum goes to its own best engine") {
  const Number kayles = octal_values({{0, 7, 7}}, 100)[72 + 1'000'000'000'000'000'000 % 12];
  Solver solve(subtraction([](Number take, Number) {
                 return std::pow(std::round(std::sqrt(take)), 2) == take;
               }),
               {});
  const Number small = kayles ^ solve({40}).grundy;
  const json won = answer("mixed-sum", "[10^18, 40, 10^18]");
  CHECK(won["engine"] == "sum");
  CHECK(won["grundy"] == (1'000'000'000'000'000'000 ^ small));
  CHECK(won["move"]["take"] == 1'000'000'000'000'000'000 - small);
  const json in_kayles =
      answer("mixed-sum", "[[10^18, 10^18], 0, 10^18]", {"--set", "strategy.winning=[max part]"});
  CHECK(in_kayles["move"]["part"] == 2);
  const json lost = answer("mixed-sum", fmt::format("[[10^18, 10^18, {}], 40, 10^18]", small),
                           {"--set", "strategy.losing=[max take]"});
  CHECK(lost["outcome"] == "loss");
  CHECK(lost["move"]["take"] == 1'000'000'000'000'000'000);
}

TEST_CASE("a sum with a part that cycles is searched") {
  const std::string game =
      sum_game("{game: graph, rules: {edges: {a: [b], b: [a, c]}}}, {game: nim}");
  // Vertex 3 * heap + 0, 1 or 2 is a, b or c beside that heap.
  const std::string expected = graph_outcomes(
      {{1}, {0, 2}, {}, {4, 0}, {3, 5, 1}, {2}, {7, 0, 3}, {6, 8, 1, 4}, {2, 5}}, false);
  for (int vertex = 0; vertex < 9; ++vertex) {
    const std::string outcome =
        answer(game, fmt::format("[{}, {}]", "abc"[vertex % 3], vertex / 3))["outcome"];
    CHECK(std::toupper(outcome[0]) == expected[vertex]);
  }
}

TEST_CASE("bad sums are refused, with the cause") {
  using Catch::Contains;
  CHECK_THAT(refusal(sum_game("")), Contains("a list of games"));
  CHECK_THAT(refusal(sum_game("{game: nim}, {game: nim}")), Contains("a list of 2 positions"));
  CHECK_THAT(refusal(sum_game("{game: nmi}")),
             Contains(":2:24:") && Contains("did you mean 'nim'"));
  CHECK_THAT(refusal(sum_game("{game: nim, play: misere}")), Contains("unknown key 'play'"));
  CHECK_THAT(refusal(sum_game("{game: octal, rules: {code: 9}}")), Contains(":2:45:"));
  CHECK_THAT(refusal(sum_game("{game: hex, rules: {size: 2}}"), "[a1]"), Contains("not impartial"));
}
