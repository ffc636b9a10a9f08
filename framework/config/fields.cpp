#include "config/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"

namespace solver {

void check_keys(const Data& data, std::string_view what, const std::vector<std::string>& known) {
  if (!data.is_null() && !data.is_map()) {
    const bool lacks_space = data.text.find(':') != std::string::npos;
    throw InputError(
        fmt::format("{} holds 'key: value' lines, with keys such as {}{}", what,
                    join_words(known, "and"), lacks_space ? "; put a space after each ':'" : ""),
        data.mark);
  }
  for (const Data& entry : data.items)
    if (std::ranges::count(known, entry.key) == 0 && !entry.key.starts_with("x-"))
      throw InputError(unknown_name("key", entry.key, known), entry.key_mark);
}

const std::string& text_of(const Data& data, std::string_view what) {
  if (data.is_scalar()) return data.text;
  const char* found = data.is_null() ? "nothing" : data.is_list() ? "a list" : "a map";
  throw InputError(fmt::format("expected {}, but found {}", what, found), data.mark);
}

std::vector<Data> items_of(const Data& data) {
  if (data.is_list() || data.is_null()) return data.items;
  Data item = data;
  item.key.clear();
  return {item};
}

}  // namespace solver
