#pragma once

#include "core/answer.hpp"

// The results of `run`.
namespace solver {

// outcome, grundy, length and cost; null where unknown.
Data rating_data(const Rating& rating);
// One item of JSON's "results".
Data answer_data(const Answer& answer);
// A paragraph for a person.
std::string answer_text(const Answer& answer);

// Maps with the same keys, for CSV: one for the position, or one for each of its rated moves.
std::vector<Data> answer_rows(const Answer& answer, const Question& question);

}  // namespace solver
