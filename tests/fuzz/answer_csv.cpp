#include <cstdlib>

#include "teach/worksheet/answer_file.hpp"

// Any bytes, alone or below the form's header, are whole rows or an InputError.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  for (const std::string header : {"", "student,exercise,task,position,check,answer\n"}) {
    try {
      for (const auto& row :
           solver::teach::read_answers(header + std::string(bytes, size), "input").rows)
        if (row.student.empty() || row.exercise.position.empty() || row.mark.line < 2) std::abort();
    } catch (const solver::InputError&) {
    }
  }
  return 0;
}
