#pragma once

#include <optional>

#include "services.hpp"

// Rules that list numbers: 3, 1..5 or [1, 4..6].
namespace solver::sdk {

// The items of a list, or else the value itself.
inline std::span<const Data> one_or_many(const Data& data) {
  return data.is_list() ? std::span(data.items()) : std::span(&data, 1);
}

inline bool is_range(const Data& data) { return data.text().find("..") != std::string::npos; }

// `first..last`, bounds included, or one value. Each bound is a formula.
struct Range {
  Range(const Host& host, const Data& data, const std::vector<std::string>& variables)
      : first(host, data, std::string_view(data.text()).substr(0, data.text().find("..")),
              variables),
        last(is_range(data)
                 ? Formula(host, data, data.text().substr(data.text().find("..") + 2), variables)
                 : first) {}

  Formula first;
  Formula last;
};

// The positive numbers that a rule lists, in increasing order, each once.
inline std::vector<Word> positive_set(const Host& host, const Data& data) {
  constexpr Integer most_members = 1 << 22;
  std::vector<Word> members;
  for (const Data& item : one_or_many(data)) {
    const Range range(host, item, {});
    const Integer first = range.first();
    const Integer last = range.last();
    if (first < 1) item.fail("'" + item.text() + "' is too small: the least is 1");
    if (last < first) item.fail("'" + item.text() + "' is empty: put the smaller number first");
    if (last > std::numeric_limits<Word>::max())
      item.fail("'" + item.text() + "' is too large: the most is 2^64 - 1");
    if (last - first + members.size() >= most_members)
      item.fail("too many numbers: a list may hold 2^22");
    for (Integer member = first; member <= last; ++member)
      members.push_back(static_cast<Word>(member));
  }
  if (members.empty()) data.fail("the list is empty: give at least one number");
  std::sort(members.begin(), members.end());
  members.erase(std::unique(members.begin(), members.end()), members.end());
  return members;
}

}  // namespace solver::sdk
