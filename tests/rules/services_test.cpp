#include <cstdlib>

#include "asking.hpp"
#include "config/yaml.hpp"
#include "loader/open.hpp"

TEST_CASE("a game file with no folder can read no file, even from inside a sum") {
  const support::Scratch folder;
  const std::string graph = fmt::format("game: graph, rules: {{file: '{}'}}",
                                        folder.write("g.dot", "digraph { a -> b }"));
  setenv("SOLVER_PLUGIN_PATH", (support::binary_dir() / "lib/solver/plugins").c_str(), 1);
  solver::Budget budget;
  for (const std::string& text :
       {"{" + graph + ", positions: [a]}",
        "{game: sum, rules: {parts: [{" + graph + "}]}, positions: [[a]]}"}) {
    const auto open = [&](std::optional<std::filesystem::path> where) {
      const auto file = solver::check_game_file(solver::parse_yaml(text, "page"), std::move(where));
      return solver::open_problem(file, file.positions.front(), budget);
    };
    CHECK_NOTHROW(open(folder.path()));
    CHECK_THROWS_WITH(open(std::nullopt), Catch::Contains("cannot name a file here"));
  }
  unsetenv("SOLVER_PLUGIN_PATH");
}
