#pragma once

#include "teach/worksheet/exercise.hpp"

// Answers to the exercise whose position is the analyst's start.
namespace solver::teach {

enum class Result : std::uint8_t { right, wrong, blank, unreadable };

struct Judgement {
  Result result;
  std::string remark;  // why it is not right
};

// One right answer, as a student might write it.
std::string model_answer(Analyst& analyst, Task task);

Judgement judge(Analyst& analyst, Task task, std::string_view answer);

}  // namespace solver::teach
