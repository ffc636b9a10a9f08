#pragma once

#include "teach/worksheet/exercise.hpp"

namespace solver::teach {

struct AnswerRow {
  Mark mark;
  std::string student;
  std::string number;
  Exercise exercise;
  std::string check;  // empty if the file has no such column
  std::string answer;
};

struct AnswerFile {
  std::vector<AnswerRow> rows;
  std::vector<std::string> notes;  // on rows that were passed over
};

// The form that `worksheet` writes, filled in and saved by a spreadsheet: in any encoding that
// to_utf8 reads, with any usual separator, with titles, blank rows and columns of its own.
AnswerFile read_answers(std::string_view bytes, const std::string& source);

}  // namespace solver::teach
