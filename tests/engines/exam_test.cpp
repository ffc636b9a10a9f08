#include "heap_checks.hpp"
#include "naive/generator.hpp"

// Published: the answer sheet of "Jeux combinatoires" (ENS entrance competition, 2008), seed 1.
namespace {

json sheet_columns(const json& results, bool with_heap) {
  json rows = json::array();
  for (const json& result : results) {
    json row{result.at("outcome"), result.at("move").at("take"), result.at("length")};
    if (with_heap) row.push_back(result.at("move").at("heap"));
    rows.push_back(row);
  }
  return rows;
}

}  // namespace

TEST_CASE("the bundled square games give questions 5, 6 and 7") {
  CHECK(
      sheet_columns(results_of({"games/squares-maximal.yaml"}), false) ==
      R"([["win",11025,15],["win",11025,7],["win",19600,5],["win",16900,7],["win",7569,9]])"_json);
  CHECK(
      sheet_columns(results_of({"games/squares.yaml"}), false) ==
      R"([["win",6241,51],["win",11025,27],["win",19600,43],["win",16900,19],["win",7569,13]])"_json);
  CHECK(sheet_columns(results_of({"games/squares2d.yaml"}), true) ==
        R"([["win",16,9,1],["win",36,15,1],["win",289,17,1],["loss",9,34,1]])"_json);
}

TEST_CASE("question 7 follows the seed") {
  StrategySolver naive({StrategySolver::is_square,
                        false,
                        "moves",
                        {"max take", "min heap"},
                        {"min take", "min heap"}});
  const std::uint64_t seed = GENERATE(0, 2, 777, 32002);
  const std::vector<std::uint64_t> u = naive::sequence(seed, 401);
  const json results = results_of({"games/squares2d.yaml", "--seed", std::to_string(seed)});
  REQUIRE(results.size() == 4);
  const std::array<std::uint64_t, 4> moduli{30, 100, 300, 1000};
  for (std::size_t index = 0; index < 4; ++index) {
    const std::size_t m = 100 * (index + 1);
    CHECK(results[index].at("position") == json{u[m] % moduli[index], u[m + 1] % moduli[index]});
    if (index < 2) check_result(results[index], naive);
  }
}

TEST_CASE("the lecture's Nim positions") {
  const json results = results_of({"games/nim.yaml"});
  CHECK(results[0].at("grundy") == 6);
  CHECK(results[0].at("length") == 23);
  CHECK(results[0].at("move") == R"({"heap": 2, "take": 6})"_json);
  CHECK(results[1].at("grundy") == 13);
  CHECK(results[1].at("move") == R"({"heap": 0, "take": 3})"_json);
}
