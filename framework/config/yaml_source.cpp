#include "config/yaml_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/encoding.hpp"
#include "config/limits.hpp"
#include "config/text.hpp"
#include "core/wording.hpp"

namespace solver {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr const char* unclosed_quote = "this quote is never closed";

bool is_one_of(char letter, std::string_view letters) { return letters.find(letter) != nowhere; }

// Of the quote that `text` starts with.
std::size_t closing_quote(std::string_view text) {
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[0] == '"' ? text[i] == '\\' : text.substr(i).starts_with("''")) {
      ++i;
    } else if (text[i] == text[0]) {
      return i;
    }
  }
  return nowhere;
}

// Calls visit(column) for a line's signs, outside comments and quotes. Returns the column of a
// quote that the line leaves open. A guide only: it does not know what earlier lines began.
template <class Visit>
std::size_t scan_line(std::string_view line, Visit visit) {
  char previous = ':';
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '#' && (i == 0 || is_one_of(line[i - 1], " \t"))) break;
    if (is_one_of(line[i], "\"'") && is_one_of(previous, ":-[{,")) {
      const std::size_t length = closing_quote(line.substr(i));
      if (length == nowhere) return i;
      i += length;
    } else {
      visit(i);
    }
    if (!is_one_of(line[i], " \t")) previous = line[i];
  }
  return nowhere;
}

bool looks_like_entry(std::string_view line) {
  const std::string_view word = line.substr(0, line.find(' '));
  return word == "-" || word.ends_with(':');
}

// The text inside a word processor's quotes, if one pair of them surrounds it.
std::string_view without_curly_quotes(std::string_view text) {
  for (const std::string_view pair : {"“”", "‘’", "””", "’’", "„“", "«»"}) {
    const std::string_view open = pair.substr(0, pair.size() / 2);
    const std::string_view close = pair.substr(open.size());
    if (text.starts_with(open) && text.ends_with(close) &&
        text.find(close, open.size()) == text.size() - close.size())
      return trimmed(text.substr(open.size(), text.size() - pair.size()));
  }
  return text;
}

// Whether `value`, which stands at `offset`, is the 000 of 1,000.
bool is_thousands_group(std::string_view text, std::size_t offset, std::string_view value) {
  const auto is_digit = [](char sign) { return sign >= '0' && sign <= '9'; };
  return value.size() == 3 && value[0] == '0' && std::ranges::all_of(value, is_digit) &&
         offset >= 2 && text[offset - 1] == ',' && is_digit(text[offset - 2]);
}

std::string plain_complaint(const std::string& complaint, std::string_view line) {
  const auto says = [&](std::string_view part) { return complaint.find(part) != nowhere; };
  if (says("anchor is not defined") || says("alias"))
    return "this alias names no earlier anchor; put text that starts with '*' in quotes";
  if (says("escape")) return complaint + ": write a backslash twice, or use single quotes";
  if (says("illegal map value") && line.find(": ") != line.rfind(": "))
    return "a second ': ' on one line: put the value in quotes, or start a new line";
  if (says("illegal map value") || says("end of map") || says("end of sequence") ||
      says("illegal block entry"))
    return "not valid YAML here: check the indentation, the commas in brackets, and that each "
           "key ends in ': '";
  if (says("illegal flow end")) return "this bracket closes nothing";
  return "not valid YAML here (" + complaint + "): if this is text, put it in quotes";
}

}  // namespace

YamlSource::YamlSource(std::string_view bytes, const std::string& name) : file_(Mark::in(name)) {
  if (bytes.size() > input_limits::yaml_bytes)
    throw InputError("larger than the limit of " + describe_bytes(input_limits::yaml_bytes), file_);
  text_ = with_plain_spaces(to_utf8(bytes, name));
  if (!text_.ends_with('\n')) text_ += '\n';
  for (std::size_t i = 0; i < text_.size(); ++i) {
    if (i == 0 || text_[i - 1] == '\n') line_starts_.push_back(i);
    if ((text_[i] & 0xC0) == 0x80) continuation_bytes_.push_back(i);
  }
  check_lines();
}

std::size_t YamlSource::line_of(std::size_t offset) const {
  return std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin() - 1;
}

std::string_view YamlSource::line(std::size_t index) const {
  const std::string_view rest = std::string_view(text_).substr(line_starts_[index]);
  return rest.substr(0, rest.find('\n'));
}

Mark YamlSource::mark(std::size_t offset) const {
  offset = std::min(offset, text_.size() - 1);
  const std::size_t index = line_of(offset);
  const auto characters = [this](std::size_t end) {
    return end - (std::ranges::lower_bound(continuation_bytes_, end) - continuation_bytes_.begin());
  };
  return {file_.source, static_cast<int>(index + 1),
          static_cast<int>(characters(offset) - characters(line_starts_[index]) + 1)};
}

void YamlSource::fail(const std::string& cause, std::size_t offset) const {
  throw InputError(cause, mark(offset));
}

void YamlSource::check_lines() {
  long open_brackets = 0;
  std::size_t separators = 0;
  for (std::size_t index = 0; index < line_starts_.size(); ++index) {
    const std::size_t start = line_starts_[index];
    const std::string_view whole = line(index);
    const std::string_view content = trimmed(whole);
    const std::size_t indent = std::min(whole.find_first_not_of(" \t"), whole.size());
    if (const std::size_t tab = whole.substr(0, indent).find('\t'); tab != nowhere) {
      if (open_brackets == 0 && !content.empty() && content[0] != '#')
        fail("a tab indents this line: YAML needs spaces", start + tab);
      std::fill_n(text_.data() + start, indent, ' ');
    }
    if (whole.starts_with("```")) text_[start] = '#';  // pasted with its Markdown fence
    if (content.starts_with("- #") && content.find_first_not_of(".#", 2) == nowhere)
      fail("'#' starts a comment: put this row in quotes", start + indent + 2);
    scan_line(whole, [&](std::size_t column) {
      if (is_one_of(whole[column], "[{")) ++open_brackets;
      if (is_one_of(whole[column], "]}") && open_brackets > 0) --open_brackets;
    });
    // The library holds all of a bracketed value's tokens before it reports the first.
    separators += std::ranges::count_if(whole, [](char sign) { return is_one_of(sign, ",[{"); });
    if (separators > input_limits::values)
      fail(fmt::format("more than the limit of {} values", input_limits::values), start);
  }
}

void YamlSource::check_quoted(std::size_t offset) const {
  const std::string_view rest = std::string_view(text_).substr(offset);
  const std::size_t length = closing_quote(rest);
  if (length == nowhere) fail(unclosed_quote, offset);
  // A later value's quote closes it, as far as the library can see.
  const std::size_t first = line_of(offset);
  if (first == line_of(offset + length)) return;
  const std::size_t own_indent = line(first).find_first_not_of(" -");
  for (std::size_t index = first + 1; index <= line_of(offset + length); ++index) {
    const std::size_t indent = line(index).find_first_not_of(' ');
    if (indent <= own_indent && looks_like_entry(trimmed(line(index))))
      fail(unclosed_quote, offset);
  }
}

// YAML joins the lines of a plain value, which turns a badly indented "- 15" and "- 26" into -11.
void YamlSource::check_folded(std::size_t offset, std::string_view value) const {
  for (std::size_t i = 0; i < value.size() && offset < text_.size(); ++i) {
    if (text_[offset] == value[i] && value[i] != '\n') {
      ++offset;
      if (value[i] != ' ' || text_[offset] != '\n') continue;
    }
    offset = std::min(text_.find_first_not_of(" \t\n", offset), text_.size() - 1);
    while (i + 1 < value.size() && is_one_of(value[i + 1], " \n")) ++i;
    const std::string_view before = trimmed(value.substr(0, i));
    constexpr std::string_view digits = "0123456789";
    if (text_[offset] == '-' ||
        (is_one_of(text_[offset], digits) && !before.empty() && is_one_of(before.back(), digits)))
      fail(
          "this line would be joined to the one above: start each item of a list with '- ' in "
          "the same column, or put a long value in quotes",
          offset);
  }
}

std::string YamlSource::checked_scalar(std::size_t offset, const std::string& value,
                                       bool in_brackets) const {
  while (offset < text_.size() && is_one_of(text_[offset], "&!")) {  // an anchor or a tag
    if (text_.compare(offset, 2, "! ") == 0) fail("YAML drops this '!': write 'not'", offset);
    offset = text_.find_first_not_of(" \t\n", text_.find_first_of(" \t\n", offset));
  }
  if (offset >= text_.size() || is_one_of(text_[offset], "|>")) return value;
  if (is_one_of(text_[offset], "\"'")) {
    check_quoted(offset);
    return value;
  }
  if (text_.compare(offset, value.size(), value) != 0) check_folded(offset, value);
  const std::string_view bare = without_curly_quotes(value);
  if (in_brackets && (bare.starts_with("“") || bare.starts_with("‘")))
    fail("YAML does not know curly quotes: write straight ones (\")", offset);
  if (in_brackets && std::ranges::count(bare, '(') > std::ranges::count(bare, ')'))
    fail(fmt::format("'{:.60}' lacks its ')'. Inside [ ] and {{ }} a comma ends the value: put an "
                     "expression that has commas in quotes, as in [\"min(a, b)\"]",
                     bare),
         offset);
  if (in_brackets && is_thousands_group(text_, offset, value))
    fail("a comma separates values: write one large number as 1000000 or 1_000_000", offset - 1);
  return std::string(bare);
}

void YamlSource::check_end(std::size_t offset) const {
  if (offset >= text_.size()) return;
  const std::size_t first = line_of(offset);
  bool after_marker = first > 0 && line(first - 1).starts_with("...");
  for (std::size_t index = first; index < line_starts_.size(); ++index) {
    std::string_view rest = line(index).substr(index == first ? offset - line_starts_[first] : 0);
    if (rest.starts_with("---") || rest.starts_with("...")) {
      after_marker = true;
      rest.remove_prefix(3);
    }
    rest = trimmed(rest);
    if (rest.empty() || rest[0] == '#') continue;
    fail(after_marker ? "a second document starts here: a file holds one"
                      : "this lies outside the document: check its indentation against the first "
                        "line's, and look for a stray comma or bracket",
         static_cast<std::size_t>(rest.data() - text_.data()));
  }
}

void YamlSource::explain(const std::string& complaint, std::size_t offset) const {
  const std::size_t last = line_of(offset);
  std::vector<std::size_t> brackets;
  for (std::size_t index = 0; index <= last; ++index) {
    const std::size_t start = line_starts_[index];
    const std::size_t quote = scan_line(line(index), [&](std::size_t column) {
      if (is_one_of(text_[start + column], "[{")) brackets.push_back(start + column);
      if (is_one_of(text_[start + column], "]}") && !brackets.empty()) brackets.pop_back();
    });
    if (quote != nowhere) fail(unclosed_quote, start + quote);
  }
  if (!brackets.empty() && complaint.find("flow") != nowhere)
    fail(fmt::format("this '{}' is never closed, or a comma is missing inside it",
                     text_[brackets.back()]),
         brackets.back());
  fail(plain_complaint(complaint, line(last)), offset);
}

}  // namespace solver
