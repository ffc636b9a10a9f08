#pragma once

#include <concepts>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "errors.hpp"
#include "words.hpp"

namespace solver::sdk {

// A rule, position or move as a person sees it: a scalar, a list or a map.
// Each reader fails with the file, line and column of what the user wrote.
class Data {
 public:
  Data() = default;
  Data(std::string text) : kind_(SOLVER_DATA_TEXT), text_(std::move(text)) {}
  Data(const char* text) : Data(std::string(text)) {}
  template <std::same_as<bool> Flag>
  Data(Flag flag) : kind_(SOLVER_DATA_BOOLEAN), text_(flag ? "true" : "false") {}
  template <std::integral Number>
    requires(!std::same_as<Number, bool>)
  Data(Number number) : kind_(SOLVER_DATA_INTEGER), text_(std::to_string(number)) {}

  template <class Range = std::vector<Data>>
  static Data list(const Range& items = {}) {
    Data data;
    data.kind_ = SOLVER_DATA_LIST;
    for (const auto& item : items) data.items_.emplace_back(item);
    return data;
  }
  static Data map(std::initializer_list<std::pair<std::string, Data>> entries = {}) {
    Data data;
    data.kind_ = SOLVER_DATA_MAP;
    for (const auto& [key, value] : entries) data.add(key, value);
    return data;
  }
  void add(Data item) { items_.push_back(std::move(item)); }
  void add(std::string key, Data value) {
    items_.emplace_back(std::move(value)).key_ = std::move(key);
  }

  bool is_null() const { return kind_ == SOLVER_DATA_NULL; }
  bool is_list() const { return kind_ == SOLVER_DATA_LIST; }
  bool is_map() const { return kind_ == SOLVER_DATA_MAP; }
  bool is_scalar() const { return !is_null() && !is_list() && !is_map(); }
  const std::vector<Data>& items() const { return items_; }
  const std::string& key() const { return key_; }

  // The map's entry, or a null.
  const Data& operator[](std::string_view key) const {
    static const Data absent;
    for (const Data& item : items_)
      if (item.key_ == key) return item;
    return absent;
  }

  [[noreturn]] void fail(const std::string& message) const { throw BadInput(message, origin_); }

  const std::string& text() const {
    if (!is_scalar()) fail(is_null() ? "a value is missing" : "expected a single value here");
    return text_;
  }

  // Numbers may be expressions, such as 10^6 or u(100) % 30.
  Word natural(Word least = 0, Word most = std::numeric_limits<Word>::max()) const {
    return number_in(text(), least, most);
  }
  std::int64_t integer(std::int64_t least = -std::numeric_limits<std::int64_t>::max(),
                       std::int64_t most = std::numeric_limits<std::int64_t>::max()) const {
    return number_in(text(), least, most);
  }

  // 40, [15, 26] or 15 26.
  std::vector<Word> naturals() const {
    std::vector<Word> numbers;
    if (is_map()) fail("expected a number, or a list of numbers such as [15, 26]");
    if (is_list()) {
      for (const Data& item : items_) numbers.push_back(item.natural());
      return numbers;
    }
    if (text().find_first_not_of("0123456789_ ") != std::string::npos) return {natural()};
    for (std::size_t start = 0, end = 0;
         (start = text_.find_first_not_of(' ', end)) != std::string::npos;) {
      end = text_.find(' ', start);
      const std::string digits = text_.substr(start, end - start);
      if (!numbers.empty() && digits.size() == 3 && digits[0] == '0')
        fail("'" + text_ + "' could be one number or several: write 1_000 or [1, 0]");
      numbers.push_back(number_in(digits, Word{0}, std::numeric_limits<Word>::max()));
    }
    if (numbers.empty()) fail("expected a number, or a list of numbers such as [15, 26]");
    return numbers;
  }

  bool boolean() const { return choice({"false", "true", "no", "yes", "off", "on"}) % 2 == 1; }

  // Which of these lower-case names it is, in any case.
  std::size_t choice(const std::vector<std::string_view>& names) const {
    std::string lower = text();
    for (char& letter : lower)
      if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    const auto found = std::find(names.begin(), names.end(), lower);
    if (found == names.end()) fail_unknown("value", text_, names);
    return static_cast<std::size_t>(found - names.begin());
  }

  // Fails unless this is a map with no other keys.
  void allow_keys(const std::vector<std::string_view>& keys) const {
    if (!is_map()) fail("expected keys and values here");
    for (const Data& item : items_)
      if (std::find(keys.begin(), keys.end(), item.key_) == keys.end())
        item.fail_unknown("key", item.key_, keys);
  }

  // "unknown WHAT 'NAME': did you mean ...?"
  [[noreturn]] void fail_unknown(const char* what, std::string_view name,
                                 const std::vector<std::string_view>& known) const {
    if (host_ == nullptr) fail(std::string("unknown ") + what + " '" + std::string(name) + "'");
    std::vector<solver_text> names(known.size());
    std::transform(known.begin(), known.end(), names.begin(), detail::to_abi);
    host_->fail_unknown(host_->context, what, detail::to_abi(name), names.data(), names.size(),
                        origin_);
    throw detail::HostFailed{};
  }

  // For the SDK: to and from the C interface.
  Data(const solver_data& data, const solver_host& host)
      : kind_(data.kind),
        text_(data.text.data, data.text.size),
        key_(data.key.data, data.key.size),
        origin_(data.origin),
        host_(&host) {
    for (const solver_data& item : std::span(data.items, data.count))
      items_.emplace_back(item, host);
  }
  // The result points into this and into `storage`.
  solver_data to_abi(std::vector<std::vector<solver_data>>& storage) const {
    std::vector<solver_data> items;
    items.reserve(items_.size());
    for (const Data& item : items_) items.push_back(item.to_abi(storage));
    const solver_data* first = storage.emplace_back(std::move(items)).data();
    return {kind_, detail::to_abi(text_), detail::to_abi(key_), first, items_.size(), origin_};
  }
  void write(const solver_writer& out) const {
    std::vector<std::vector<solver_data>> storage;
    const solver_data data = to_abi(storage);
    detail::require(out.write(out.context, &data));
  }
  const void* origin() const { return origin_; }

 private:
  template <class Number>
  Number number_in(const std::string& expression, Number least, Number most) const {
    if (host_ == nullptr) throw std::logic_error("only the user's data can be read as a number");
    solver_integer halves{};
    detail::require(host_->evaluate(host_->context, detail::to_abi(expression), origin_, &halves));
    const Integer value = Integer{halves.high} * (Integer{1} << 64) + halves.low;
    if (value < least)
      fail("'" + expression + "' is too small: the least is " + std::to_string(least));
    if (value > most)
      fail("'" + expression + "' is too large: the most is " + std::to_string(most));
    return static_cast<Number>(value);
  }

  std::int32_t kind_ = SOLVER_DATA_NULL;
  std::string text_;
  std::string key_;
  std::vector<Data> items_;
  const void* origin_ = nullptr;
  const solver_host* host_ = nullptr;
};

}  // namespace solver::sdk
