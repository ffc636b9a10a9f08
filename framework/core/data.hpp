#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/errors.hpp"
#include "core/integer.hpp"

namespace solver {

// A plain tree: what a file says on the way in, and what a report says on the way out.
// Input scalars are always `text`, as typed, so that 0.10 and 010 reach their reader unharmed.
struct Data {
  enum class Kind { null, text, integer, boolean, list, map };

  Kind kind = Kind::null;
  std::string text;         // of a scalar; an integer's digits, of any length; "true" or "false"
  std::vector<Data> items;  // of a list or a map, in order
  std::string key;          // when this is an item of a map
  Mark mark;
  Mark key_mark;

  static Data string(std::string text);
  static Data integer(Integer value);
  static Data integer_or_null(std::optional<Integer> value) {
    return value ? integer(*value) : Data{};
  }
  static Data digits(std::string decimal);
  static Data boolean(bool value);
  static Data list(std::vector<Data> items = {});
  static Data map(std::initializer_list<std::pair<std::string, Data>> entries = {});

  bool is_null() const { return kind == Kind::null; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }
  bool is_scalar() const { return !is_null() && !is_list() && !is_map(); }

  const Data* find(std::string_view name) const;
  // The map's entry, or a null.
  const Data& operator[](std::string_view name) const;
  // Adds the map's entry or replaces it, and returns it.
  Data& set(std::string name, Data value);

  // One line for a person: 40, [15, 26], {heap: 1, take: 16}.
  std::string describe() const;

  // Marks are not compared.
  friend bool operator==(const Data& left, const Data& right);
};

}  // namespace solver
