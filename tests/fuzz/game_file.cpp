#include "config/sheet_file.hpp"
#include "config/yaml.hpp"

// Any bytes are a game file, a question sheet or an InputError. What follows a byte 0x01 is a
// --set.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  const std::string_view input(bytes, size);
  const std::size_t end = input.find('\1');
  solver::Overrides overrides;
  if (end != std::string_view::npos) overrides.settings.emplace_back(input.substr(end + 1));
  try {
    const solver::Data document =
        solver::apply_overrides(solver::parse_yaml(input.substr(0, end), "input"), overrides);
    if (solver::is_question_sheet(document)) {
      solver::check_sheet_file(document, {});
    } else {
      solver::check_game_file(document, {});
    }
  } catch (const solver::InputError&) {
  }
  return 0;
}
