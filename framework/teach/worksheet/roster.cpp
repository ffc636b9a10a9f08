#include "teach/worksheet/roster.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <set>
#include <sstream>

#include "config/encoding.hpp"
#include "config/text.hpp"
#include "core/errors.hpp"
#include "core/wording.hpp"

namespace solver::teach {

std::string student_key(std::string_view name) {
  std::istringstream words(boost::replace_all_copy(lower_case(name), "’", "'"));
  std::string key;
  for (std::string word; words >> word;) key += word + ' ';
  return key;
}

std::vector<std::string> read_roster(std::string_view bytes, const std::string& source) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  std::istringstream lines(with_plain_spaces(to_utf8(bytes, source)));
  Mark mark = Mark::in(source);
  mark.column = 1;
  for (std::string line; ++mark.line, std::getline(lines, line);) {
    std::string_view name = trimmed(line);
    if (name.size() > 1 && name.starts_with('"') && name.ends_with('"'))
      name = trimmed(name.substr(1, name.size() - 2));
    if (name.empty()) continue;
    if (!seen.insert(student_key(name)).second)
      throw InputError(fmt::format("'{}' is listed twice: tell the two apart", name), mark);
    names.emplace_back(name);
  }
  if (names.empty()) throw InputError("there are no names: give one a line", Mark::in(source));
  return names;
}

}  // namespace solver::teach
