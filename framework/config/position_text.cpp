#include "config/position_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/encoding.hpp"
#include "config/limits.hpp"
#include "config/text.hpp"
#include "config/yaml.hpp"

namespace solver {
namespace {

bool is_quote(char sign) { return sign == '"' || sign == '\''; }

// Whether the first bracket is closed by the last: true of "(1, 2)", but not of "(1) + (2)".
bool is_wrapped(std::string_view text, char open, char close) {
  if (!text.starts_with(open) || !text.ends_with(close)) return false;
  int depth = 0;
  for (const char sign : text.substr(0, text.size() - 1)) {
    depth += int{sign == open} - int{sign == close};
    if (depth == 0) return false;
  }
  return depth == 1;
}

bool all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// 1,000,000 would otherwise be heaps of 1, 0 and 0. But 250,313 is two heaps.
bool groups_thousands(const std::vector<std::string_view>& parts) {
  const auto is_group = [](std::string_view part) { return part.size() == 3 && all_digits(part); };
  const auto is_padded = [](std::string_view part) { return part.starts_with('0'); };
  return all_digits(parts[0]) && parts[0].size() <= 3 && !is_padded(parts[0]) &&
         std::all_of(parts.begin() + 1, parts.end(), is_group) &&
         std::any_of(parts.begin() + 1, parts.end(), is_padded);
}

class PositionReader {
 public:
  PositionReader(std::string_view whole, const Mark& mark) : whole_(whole), mark_(mark) {}

  Data read(std::string_view text, std::size_t depth) {
    if (depth > input_limits::nesting)
      fail(fmt::format("nested more than {} deep", input_limits::nesting));
    if (++values_ > input_limits::values)
      fail(fmt::format("more than the limit of {} values", input_limits::values));
    if (text.size() > 1 && is_quote(text[0]) && text.find(text[0], 1) == text.size() - 1)
      return scalar(text.substr(1, text.size() - 2));
    if (const auto parts = split_at_commas(text); parts.size() > 1) return list(parts, depth);
    if (is_wrapped(text, '[', ']')) return list(split_at_commas(inside(text)), depth);
    if (is_wrapped(text, '(', ')')) {
      const auto parts = split_at_commas(inside(text));
      if (parts.size() > 1 || parts[0].empty()) return list(parts, depth);
    }
    if (text.starts_with('[') || text.ends_with(']')) fail("its brackets do not match");
    return scalar(text);
  }

 private:
  static std::string_view inside(std::string_view text) { return text.substr(1, text.size() - 2); }

  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(fmt::format("in position '{:.60}': {}", whole_, cause), mark_);
  }

  Data scalar(std::string_view text) const {
    return {.kind = Data::Kind::text, .text = std::string(text), .mark = mark_};
  }

  Data list(std::vector<std::string_view> parts, std::size_t depth) {
    if (groups_thousands(parts))
      fail("a comma separates values: write one large number as 1000000 or 1_000_000");
    if (parts.back().empty()) parts.pop_back();
    Data result{.kind = Data::Kind::list, .mark = mark_};
    for (const std::string_view part : parts) {
      if (part.empty()) fail("a value is missing before a comma");
      result.items.push_back(read(part, depth + 1));
    }
    return result;
  }

  std::string_view whole_;
  const Mark& mark_;
  std::size_t values_ = 0;
};

}  // namespace

Data parse_position(std::string_view text, const Mark& mark) {
  const std::string plain =
      with_plain_spaces(to_utf8(text, mark.source ? *mark.source : "position"));
  if (is_wrapped(trimmed(plain), '{', '}') && plain.find(": ") != std::string::npos)
    return parse_yaml(plain, mark.source ? *mark.source : "position");
  return PositionReader(plain, mark).read(trimmed(plain), 0);
}

}  // namespace solver
