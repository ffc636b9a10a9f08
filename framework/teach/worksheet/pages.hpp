#pragma once

#include "teach/worksheet/dealer.hpp"

namespace solver::teach {

// What is printed for one student. Each `blocks` is a list, as in an explanation.
struct Page {
  struct Section {
    std::string heading;
    Data blocks;
    bool has_answer_line = false;
  };
  std::string title;
  std::string student;
  Data introduction;
  std::vector<Section> sections;
};

// `rules` says how the game is played.
Page question_page(const Subject& subject, const Sheet& sheet, const std::string& title,
                   const std::string& rules);
Page key_page(const Subject& subject, const Sheet& sheet, const std::string& title);

// The CSV that `grade` reads, with its answers blank unless `filled_in`.
std::string answer_form(const Subject& subject, const std::vector<Sheet>& sheets, bool filled_in);

// Each student starts on a new sheet of paper.
std::string to_html(const std::vector<Page>& pages);
std::string to_latex(const std::vector<Page>& pages);

}  // namespace solver::teach
