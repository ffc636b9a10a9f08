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

// The CSV that `grade` reads is this, then each sheet's rows. Answers are blank unless `filled_in`.
inline constexpr std::string_view form_header = "student,exercise,task,position,check,answer\n";
std::string form_rows(const Subject& subject, const Sheet& sheet, bool filled_in);

// The parts of a document, so that a large one can be written a page at a time.
struct Typesetter {
  std::string (*opening)(const Page& first);
  std::string (*page)(const Page& page);  // it starts on a new sheet of paper
  std::string_view closing;
};
extern const Typesetter html_typesetter;
extern const Typesetter latex_typesetter;

}  // namespace solver::teach
