#pragma once

#include <string_view>

#include "expr/program.hpp"

namespace solver::expr {

struct Token {
  enum class Kind { end, number, name, symbol };

  Kind kind = Kind::end;
  std::string_view text;
  Integer value = 0;  // of a number
};

// Takes the first token off `rest`, a tail of the program's text.
Token take_token(std::string_view& rest, const Program& program);

}  // namespace solver::expr
