#include <nlohmann/json.hpp>
#include <numeric>
#include <random>
#include <set>

#include "naive/tree_colour.hpp"
#include "session.hpp"
#include "support/process.hpp"

using Catch::Contains;

namespace {

// Alice's colours when she follows plain minimax against Robert's order of leaves.
std::string minimax_colours(naive::TreeSolver& plain, std::string leaves,
                            const std::vector<int>& order, char preferred) {
  std::string colours;
  for (const int leaf : order) {
    if (leaves[leaf] != '.' || plain.options(leaves).empty()) continue;
    leaves[leaf] = '?';
    leaves = plain.best_option(leaves, preferred);
    colours += leaves[leaf];
  }
  return colours;
}

std::vector<int> leaves_in_order(int height) {
  std::vector<int> order(1U << height);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

std::string listed(int height, const std::vector<int>& order) {
  return fmt::format("height: {}, robert: [{}]", height, fmt::join(order, ", "));
}

}  // namespace

// Her choice depends only on the tree and the leaf, so this covers every order of leaves, and
// also the trees that only a careless Alice would reach.
TEST_CASE("fast Alice chooses as minimax does at every turn of every order, through height 3") {
  naive::TreeSolver plain;
  for (const int height : {1, 2, 3}) {
    for (const char preferred : {'R', 'B'}) {
      TreeSession session(fmt::format("height: {}, alice: optimal, prefer: {}", height, preferred));
      std::set<std::string> seen;
      for (std::vector waiting{std::string(1U << height, '.')}; !waiting.empty();) {
        const std::string leaves = waiting.back();
        waiting.pop_back();
        if (!seen.insert(leaves).second) continue;
        for (const std::string& option : plain.options(leaves)) waiting.push_back(option);
        const std::size_t leaf = leaves.find('?');
        if (leaf == std::string::npos) continue;
        CAPTURE(leaves, preferred);
        REQUIRE(session.play(leaves).summary["colours"].text[0] ==
                plain.best_option(leaves, preferred)[leaf]);
      }
    }
  }
}

TEST_CASE("optimal Alice follows minimax through whole matches, under any table") {
  std::mt19937 random(5);
  for (const std::string table :
       {".B.BBB.BR", "....BR.RB", "...RRR.RB", "....RR.RB", ".R.RRR.RR"}) {
    naive::TreeSolver plain(table);
    for (const int height : {2, 3}) {
      std::vector<int> order = leaves_in_order(height);
      for (int trial = 0; trial < 24; ++trial) {
        CAPTURE(table, order);
        TreeSession session(listed(height, order) + ", " + table_rule(table));
        REQUIRE(session.play().summary["colours"].text ==
                minimax_colours(plain, std::string(order.size(), '.'), order, 'R'));
        height == 2 ? void(std::ranges::next_permutation(order))
                    : void(std::ranges::shuffle(order, random));
      }
    }
  }
}

TEST_CASE("two optimal players play the line of minimax") {
  for (const std::string table : {".B.BBB.BR", "...RRR.RB", ".R.RRR.RR"}) {
    for (const bool misere : {false, true}) {
      naive::TreeSolver plain(table, misere);
      TreeSession session("height: 3, robert: optimal, " + table_rule(table), "",
                          misere ? "play: misere" : "");
      for (std::string leaves : {"........", ".R...B..", "B.R....R"}) {
        CAPTURE(table, misere, leaves);
        const solver::PlayedMatch match = session.play(leaves, true);
        CHECK(match.summary["winner"].text ==
              (plain.value(leaves).mover_wins ? "Robert" : "Alice"));
        for (const solver::Data& turn : match.turns.value()) {
          leaves = plain.best_option(leaves);
          const std::size_t leaf = leaves.find('?');
          REQUIRE(turn["leaf"].text == std::to_string(leaf));
          leaves = plain.best_option(leaves);
          REQUIRE(turn["colour"].text == (leaves[leaf] == 'R' ? "red" : "blue"));
        }
        CHECK(plain.options(leaves).empty());
      }
    }
  }
}

TEST_CASE("optimal Alice never loses a seeded game through height 12") {
  for (int height = 1; height <= 12; ++height) {
    for (const int seed : {0, 1, 2, 999, 12345, 32002}) {
      CAPTURE(height, seed);
      TreeSession session(fmt::format("height: {}, robert: shuffled", height), "",
                          fmt::format("random: {{seed: {}}}", seed));
      const solver::Data summary = session.play().summary;
      CHECK(summary["winner"].text == "Alice");
      CHECK(summary["colours"].text.size() == 1U << height);
    }
  }
}

TEST_CASE("the players draw the file's own u(n), whatever its modulus") {
  for (const std::uint64_t modulus : {1ULL, 2ULL, 65536ULL, (1ULL << 32) - 1, 1ULL << 32, ~0ULL}) {
    const solver::Generator u{~0ULL - 6, 6364136223846793005, modulus};
    TreeSession session("height: 5, alice: random", "",
                        fmt::format("random: {{seed: {}, multiplier: {}, modulus: {}}}", u.seed,
                                    u.multiplier, u.modulus));
    const std::string colours = session.play().summary["colours"].text;
    REQUIRE_FALSE(colours.empty());
    for (std::size_t turn = 0; turn < colours.size(); ++turn)
      CHECK(colours[turn] == "RB"[u.at(10 * 32 + turn + 1) % 2]);
  }
}

TEST_CASE("a faulty list of moves is named") {
  const auto play = [](const std::string& rules) {
    return TreeSession("height: 2, " + rules).play();
  };
  CHECK(play("robert: [0, 1], alice: [blue, B]").summary["winner"].text == "Robert");
  CHECK(play("robert: [0, 1], alice: bb").summary["last_turn"].text == "1");
  CHECK_THROWS_WITH(play("robert: [0, 1]"), Contains("f:2:28: this list runs out at turn 2"));
  CHECK_THROWS_WITH(play("alice: [blue]"), Contains("runs out at turn 1"));
  CHECK_THROWS_WITH(play("robert: [1, 1]"), Contains("leaf 1 twice"));
  CHECK_THROWS_WITH(play("robert: [4]"), Contains("the most is 3"));
  CHECK_THROWS_WITH(play("robert: shufled"), Contains("did you mean 'shuffled'"));
  CHECK_THROWS_WITH(play("alice: [blank]"), Contains("red or blue"));
}

TEST_CASE("run reports the match beside the result of best play") {
  const auto result = support::solver_json({"run", "tree-colour-random", "--line"})["results"][0];
  const naive::TreeMatch expected = naive::exam_match(1, 4, true);
  CHECK(result["outcome"] == "loss");
  CHECK(result["winner"] == "Robert");
  CHECK(result["last_turn"] == 13);
  CHECK(result["colours"] == expected.colours);
  CHECK(result["red_pairs"] == expected.red_pairs);
  CHECK(result["line"].size() == 14);
  CHECK_THAT(support::run_solver({"run", "tree-colour"}).out, Contains("last colours: BBRR"));
  CHECK_THAT(support::run_solver({"run", "tree-colour", "--format", "csv"}).out,
             Contains("red_pairs"));
  const auto unscripted = support::solver_json({"run", "-"}, "game: tree-color")["results"][0];
  CHECK(unscripted["winner"] == "Alice");
  CHECK_FALSE(unscripted.contains("colours"));
}

TEST_CASE("a match is played even where best play is out of reach") {
  const auto result = support::solver_json(
      {"run", "-"}, "game: tree-colour\nrules: {height: 8, robert: shuffled, alice: random, " +
                        table_rule("...RRR.RB") + "}")["results"][0];
  CHECK(result["outcome"].is_null());
  CHECK(result["winner"].is_string());
  CHECK_THAT(result["notes"][0].get<std::string>(), Contains("out of reach"));
}

TEST_CASE("a height that cannot fit is refused") {
  for (const std::string height : {"26", "40", "1e18"}) {
    const auto run = support::run_solver(
        {"run", "tree-colour", "--set", "rules.height=" + height, "--memory", "256M"});
    CHECK(run.status == 3);
    CHECK_THAT(run.err, Contains("memory"));
  }
  CHECK(support::run_solver({"run", "tree-colour", "--set", "rules.height=0"}).status == 2);
}
