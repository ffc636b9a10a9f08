#pragma once

#include "teach/worksheet/answer_file.hpp"

namespace solver::teach {

// Both lists hold maps, in the file's order.
struct Grades {
  std::vector<Data> students;  // student, right, wrong, blank, unreadable, out_of
  std::vector<Data> answers;   // student, exercise, answer, result, remark
  std::vector<std::string> notes;
};

// Throws InputError at a row whose check code shows that it was set for another game or position.
Grades grade(const Subject& subject, const AnswerFile& file);

}  // namespace solver::teach
