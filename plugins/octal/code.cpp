#include "code.hpp"

namespace octal {
namespace {

[[noreturn]] void refuse(const Data& code, const std::string& cause) {
  code.fail("'" + code.text() + "' is not a code such as 0.77, 4.3, 0.3F or 0.[3]: " + cause);
}

std::vector<std::uint8_t> read_digits(const Data& code, std::string_view text) {
  std::vector<std::uint8_t> digits;
  for (const char letter : text) {
    const std::size_t found = std::string_view("0123456789ABCDEFabcdef").find(letter);
    if (found == std::string_view::npos)
      refuse(code, letter == '!' ? "for unequal parts, write `split: unequal`"
                                 : "its digits are 0 to 9 and A to F");
    digits.push_back(static_cast<std::uint8_t>(found < 16 ? found : found - 6));
  }
  return digits;
}

OctalCode read_code(const Data& code) {
  std::string_view text = code.text();
  const std::size_t point = text.find('.');
  if (point == std::string_view::npos) refuse(code, "it has no point");
  OctalCode read{read_digits(code, text.substr(0, point))};
  if (text.size() == 1) refuse(code, "it has no digits");
  if (read.digits.empty()) read.digits = {0};
  if (read.digits.size() > 1 || read.digits[0] % 4 != 0)
    refuse(code, "a move that takes nothing must split, so before the point comes 0, 4, 8 or C");
  text.remove_prefix(point + 1);
  const std::size_t bracket = text.find('[');
  for (const auto digit : read_digits(code, text.substr(0, bracket))) read.digits.push_back(digit);
  if (bracket != std::string_view::npos) {
    if (!text.ends_with(']') || text.size() - bracket < 3)
      refuse(code, "repeating digits go in brackets at the end");
    read.tail = read_digits(code, text.substr(bracket + 1, text.size() - bracket - 2));
    if (std::ranges::max(read.tail) == 0) read.tail.clear();
  }
  while (read.tail.empty() && read.digits.size() > 1 && read.digits.back() == 0)
    read.digits.pop_back();
  return read;
}

double leftovers(unsigned digit, double tokens) {
  return (digit >> 1 & 1) + (digit >> 2 & 1) * tokens / 2 + (digit >> 3 & 1) * tokens * tokens / 12;
}

}  // namespace

Code::Code(const Data& rules) : code_(read_code(rules["code"])) {
  code_.unequal = rules["split"].choice({"any", "unequal"}) == 1 && least_splitting_take();
  tail_only_empties_ = !code_.tail.empty() && std::ranges::max(code_.tail) == 1;
}

std::optional<Word> Code::least_take_with(unsigned bits) const {
  for (Word take = 0; take < code_.digits.size() + code_.tail.size(); ++take)
    if ((digit(take) & bits) != 0) return take;
  return std::nullopt;
}

double Code::move_count(Word heap) const {
  const auto tokens = static_cast<double>(heap);
  double count = 0;
  for (const unsigned digit : code_.digits) count += leftovers(digit, tokens);
  for (const unsigned digit : code_.tail)
    count += leftovers(digit, tokens / 2) * tokens / static_cast<double>(code_.tail.size());
  return count;
}

}  // namespace octal
