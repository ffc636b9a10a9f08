#pragma once

#include "cli/flags.hpp"
#include "config/game_file.hpp"
#include "core/answer.hpp"
#include "engines/analyst.hpp"

namespace solver::cli {

// What a command that takes a GAME starts from: the file with the flags applied, and a budget.
class Job {
 public:
  explicit Job(const Arguments& arguments);

  const Arguments& arguments() const { return arguments_; }
  Budget& budget() { return budget_; }
  // With --set, --seed and --position applied, but not yet checked.
  const Data& document() const { return document_; }
  const std::filesystem::path& folder() const { return folder_; }

  // `settings` are further KEY=VALUE changes.
  GameFile game_file(const std::vector<std::string>& settings = {}) const;
  // From --ask, --moves and --line.
  Question question() const;
  // Heeds --engine. The job must outlive it.
  std::unique_ptr<Analyst> analyst(const GameFile& file, const Data& position);
  std::unique_ptr<Analyst> analyst(Problem problem);

 private:
  const Arguments& arguments_;
  Budget budget_;
  Data document_;
  std::filesystem::path folder_;
};

}  // namespace solver::cli
