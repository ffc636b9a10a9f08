#include "expr/expression.hpp"

#include <array>
#include <cstdlib>
#include <optional>

namespace {

using solver::Expression;
using solver::Integer;

// Nothing if there is an error, or the value does not fit in 64 bits.
template <class Value>
std::optional<Integer> value_of(const std::string& text, std::array<Value, 2> values) {
  try {
    const Integer value = Expression::compile(text, {"a", "b"}, {}).evaluate(values);
    if (value == static_cast<std::int64_t>(value)) return value;
  } catch (const solver::InputError&) {
  }
  return std::nullopt;
}

}  // namespace

// Any text is an expression or an InputError, and both widths give the same value.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  const std::string text(bytes, size);
  for (const std::int64_t a : {std::int64_t{3}, INT64_MIN})
    if (value_of<std::int64_t>(text, {a, -1}) != value_of<Integer>(text, {a, -1})) std::abort();
  return 0;
}
