#include <cstdlib>

#include "config/encoding.hpp"
#include "config/position_text.hpp"

// Any bytes are a position or an InputError, and text that has been decoded stays as it is.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  try {
    const std::string text = solver::to_utf8({bytes, size}, "input");
    if (solver::to_utf8(text, "input") != text) std::abort();
    solver::parse_position({bytes, size}, {});
  } catch (const solver::InputError&) {
  }
  return 0;
}
