#include "core/errors.hpp"

#include <fmt/format.h>

namespace solver {

Mark Mark::in(std::string source) {
  return {std::make_shared<const std::string>(std::move(source))};
}

std::string Mark::describe() const {
  if (!source) return {};
  return line > 0 ? fmt::format("{}:{}:{}", *source, line, column) : *source;
}

InputError::InputError(std::string cause, Mark mark)
    : Error(exit_bad_input, mark.source ? mark.describe() + ": " + cause : cause),
      cause_(std::move(cause)),
      mark_(std::move(mark)) {}

}  // namespace solver
