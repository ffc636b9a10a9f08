#include "cli/job.hpp"

#include "config/yaml.hpp"
#include "core/wording.hpp"
#include "engines/catalogue.hpp"
#include "loader/open.hpp"
#include "loader/search.hpp"
#include "report/progress_bar.hpp"

namespace solver::cli {

Job::Job(const Arguments& arguments)
    : arguments_(arguments), budget_(limits_of(arguments), progress_bar()) {
  const std::filesystem::path path = find_game_file(arguments.operand.value());
  text_ = read_input(path);
  const Data typed = parse_yaml(text_, path == "-" ? "<stdin>" : path.string());
  document_ = apply_overrides(
      typed, {arguments.all("set"), arguments.get("seed"), arguments.all("position")});
  folder_ = path.has_parent_path() ? path.parent_path() : ".";
}

GameFile Job::game_file(const std::vector<std::string>& settings) const {
  return check_game_file(apply_overrides(document_, {settings}), folder_);
}

Question Job::question() const {
  const auto fields = arguments_.get("ask");
  Question question = fields ? Question::parse(*fields, Mark::in("--ask")) : Question{};
  question.moves = arguments_.has("moves");
  question.line = arguments_.has("line");
  return question;
}

std::unique_ptr<Analyst> Job::analyst(const GameFile& file, const Data& position) {
  return analyst(open_problem(file, position, budget_));
}

std::unique_ptr<Analyst> Job::analyst(Problem problem, Budget& budget) const {
  std::vector<const Engine*> engines;
  if (const auto name = arguments_.get("engine"); name && lower_case(*name) != "auto")
    engines.push_back(&find_engine(*name));
  return std::make_unique<Analyst>(std::move(problem), budget, engines);
}

}  // namespace solver::cli
