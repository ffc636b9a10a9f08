#pragma once

#include "config/game_file.hpp"
#include "engines/analyst.hpp"

namespace solver::web {

// A game file, and the way to solve it.
struct Lesson {
  using MakeAnalyst = std::function<std::unique_ptr<Analyst>(Problem, Budget&)>;

  GameFile file;
  std::string yaml;          // what the editor shows
  MakeAnalyst make_analyst;  // empty for one that chooses among all engines

  std::unique_ptr<Analyst> analyst(Problem problem, Budget& budget) const {
    if (make_analyst) return make_analyst(std::move(problem), budget);
    return std::make_unique<Analyst>(std::move(problem), budget);
  }
};

// YAML that reads back as the document, for a file that flags have changed.
std::string yaml_of(const Data& document);

}  // namespace solver::web
