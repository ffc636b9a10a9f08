#include "asking.hpp"

namespace asking {

support::Finished try_command(const std::string& command, const std::string& game, Words flags) {
  const bool is_text = game.find(':') != std::string::npos;
  flags.insert(flags.begin(), {command, is_text ? "-" : game});
  return support::run_solver(flags, {.input = is_text ? game : ""});
}

json ask(const std::string& command, const std::string& game, Words flags) {
  flags.insert(flags.end(), {"--format", "json"});
  const support::Finished finished = try_command(command, game, flags);
  CAPTURE(game, flags, finished.err);
  REQUIRE(finished.status == 0);
  return json::parse(finished.out);
}

json answer(const std::string& game, const std::string& position, Words flags) {
  flags.insert(flags.end(), {"--position", position});
  return ask("run", game, flags)["results"][0];
}

State grundy_table(const std::string& game, const std::string& upto, Words flags) {
  flags.insert(flags.end(), {"--upto", upto, "--ask", "grundy"});
  State values;
  const json table = ask("table", game, flags);
  for (const json& row : table["results"]) values.push_back(row["grundy"]);
  return values;
}

std::string refusal(const std::string& game, const std::string& position) {
  const support::Finished finished = try_command("run", game, {"--position", position});
  CAPTURE(game, finished.out, finished.err);
  CHECK(finished.status == 2);
  return finished.err;
}

std::string octal_game(const std::string& code, bool unequal) {
  return fmt::format("game: octal\nrules: {{code: '{}', split: {}}}", code,
                     unequal ? "unequal" : "any");
}

std::string subtraction_game(const std::string& rules) {
  return "game: subtraction\nrules: {" + rules + "}";
}

std::vector<Style> styles_for(const std::string& amount, const std::string& other) {
  return {{false, "moves", {"max " + amount, "min " + other}, {"min " + amount, "max " + other}},
          {true, amount, {"max " + other}, {}},
          {false, "none", {"min " + other, "max " + amount}, {"max " + other}}};
}

Words flags_for(const Style& style) {
  return {"--set", style.misere ? "play=misere" : "play=normal", "--set",
          fmt::format("strategy={{cost: {}, winning: [{}], losing: [{}]}}", style.cost,
                      fmt::join(style.winning, ", "), fmt::join(style.losing, ", "))};
}

void compare_with_naive(const std::string& game, const Game& naive,
                        const std::vector<State>& states, const std::vector<Style>& styles,
                        const std::function<std::string(const State&)>& written) {
  for (const Style& style : styles) {
    Words flags = flags_for(style);
    flags.emplace_back("--moves");
    for (const State& state : states)
      flags.insert(flags.end(), {"--position", written ? written(state) : json(state).dump()});
    const json results = ask("run", game, flags)["results"];
    Solver solve(naive, style);
    for (std::size_t index = 0; index < states.size(); ++index) {
      const json& result = results.at(index);
      const Solved& expected = solve(states[index]);
      CAPTURE(game, flags_for(style), states[index]);
      CHECK(result["outcome"] == (expected.wins ? "win" : "loss"));
      CHECK(result["grundy"] == expected.grundy);
      CHECK(result["length"] == expected.length);
      if (style.cost != "none") CHECK(result["cost"] == expected.cost);
      State values;
      State expected_values;
      for (const json& move : result["moves"]) values.push_back(move["grundy"]);
      for (const Step& step : naive(states[index]))
        expected_values.push_back(solve(step.to).grundy);
      REQUIRE(values == expected_values);
      CHECK(result["move"] ==
            (expected.chosen ? result["moves"][expected.chosen_index]["move"] : json()));
    }
  }
}

}  // namespace asking
