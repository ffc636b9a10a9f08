#include "core/answer.hpp"

#include <algorithm>

#include "core/wording.hpp"

namespace solver {

Question Question::parse(std::string_view fields, const Mark& mark) {
  Question question = nothing();
  const std::vector<std::string> names{"outcome", "grundy", "length", "cost", "move"};
  const std::vector<bool*> flags{&question.outcome, &question.grundy, &question.length,
                                 &question.cost, &question.move};
  if (fields.find_first_not_of(", ") == std::string_view::npos)
    throw InputError("name at least one of " + join_words(names, "and"), mark);
  for (std::size_t start = 0, end = 0;
       (start = fields.find_first_not_of(", ", end)) != std::string_view::npos;) {
    end = fields.find_first_of(", ", start);
    const std::string_view field = fields.substr(start, end - start);
    const auto found = std::ranges::find(names, lower_case(field));
    if (found == names.end()) throw InputError(unknown_name("field", field, names), mark);
    *flags[found - names.begin()] = true;
  }
  return question;
}

}  // namespace solver
