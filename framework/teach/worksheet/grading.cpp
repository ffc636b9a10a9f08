#include "teach/worksheet/grading.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "core/wording.hpp"
#include "teach/worksheet/marking.hpp"

namespace solver::teach {
namespace {

constexpr std::array result_names{"right", "wrong", "blank", "unreadable"};

struct Score {
  std::string student;
  std::array<Integer, result_names.size()> counts{};
};

Judgement judge_row(const Subject& subject, const AnswerRow& row) {
  try {
    const auto analyst = subject.analyst_for(row.exercise, row.mark);
    analyst->budget().progress("marking");
    if (!row.check.empty() && row.check != subject.check_code(row.exercise.task, *analyst))
      throw InputError(
          "the check code does not fit: give the game and --set flags that made the worksheet, "
          "and see that the spreadsheet has not changed the position");
    return judge(*analyst, row.exercise.task, row.answer);
  } catch (const InputError& error) {
    throw InputError(error.cause(), error.mark().source ? error.mark() : row.mark);
  }
}

Data score_data(const Score& score) {
  Data row = Data::map({{"student", Data::string(score.student)}});
  Integer total = 0;
  for (std::size_t result = 0; result < result_names.size(); ++result) {
    row.set(result_names.at(result), Data::integer(score.counts.at(result)));
    total += score.counts.at(result);
  }
  row.set("out_of", Data::integer(total));
  return row;
}

}  // namespace

Grades grade(const Subject& subject, const AnswerFile& file) {
  Grades grades{.notes = file.notes};
  std::vector<Score> scores;
  std::map<std::string, std::size_t> places;
  for (const AnswerRow& row : file.rows) {
    const Judgement judgement = judge_row(subject, row);
    const auto result = static_cast<std::size_t>(judgement.result);
    const auto [place, is_new] = places.try_emplace(lower_case(row.student), scores.size());
    if (is_new) scores.push_back({row.student});
    ++scores[place->second].counts.at(result);
    grades.answers.push_back(Data::map({{"student", Data::string(row.student)},
                                        {"exercise", Data::string(row.number)},
                                        {"answer", Data::string(row.answer)},
                                        {"result", Data::string(result_names.at(result))},
                                        {"remark", Data::string(judgement.remark)}}));
    if (judgement.result == Result::unreadable)
      grades.notes.push_back(row.mark.describe() + ": " + judgement.remark);
  }
  for (const Score& score : scores) grades.students.push_back(score_data(score));
  return grades;
}

}  // namespace solver::teach
