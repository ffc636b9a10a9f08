#include "store/bytes.hpp"

#include <xxhash.h>

#include "config/limits.hpp"

namespace solver::store {

void put_number(std::string& bytes, Word number, std::size_t width) {
  for (std::size_t byte = 0; byte < width; ++byte) bytes += static_cast<char>(number >> (8 * byte));
}

void put_text(std::string& bytes, std::string_view text) {
  put_number(bytes, text.size(), 4);
  bytes += text;
}

// Only the shape is kept: a scalar comes back as text, as it would from a game file.
void put_data(std::string& bytes, const Data& data) {
  bytes += data.is_list() ? 'L' : data.is_map() ? 'M' : data.is_null() ? 'N' : 'T';
  if (data.is_scalar()) put_text(bytes, data.text);
  if (data.is_list() || data.is_map()) put_number(bytes, data.items.size(), 4);
  for (const Data& item : data.items) {
    if (data.is_map()) put_text(bytes, item.key);
    put_data(bytes, item);
  }
}

std::string_view Unpacker::take(std::size_t count) {
  if (count > rest_.size()) throw Malformed{};
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(count);
  return taken;
}

Word Unpacker::number(std::size_t width) {
  const std::string_view bytes = take(width);
  Word number = 0;
  for (std::size_t byte = width; byte-- > 0;)
    number = number << 8 | static_cast<unsigned char>(bytes[byte]);
  return number;
}

std::string Unpacker::text() { return std::string(take(number(4))); }

Data Unpacker::data(int depth) {
  const char tag = take(1)[0];
  if (tag == 'N') return {};
  if (tag == 'T') return Data::string(text());
  if ((tag != 'L' && tag != 'M') || depth > static_cast<int>(input_limits::nesting))
    throw Malformed{};
  Data tree = tag == 'L' ? Data::list() : Data::map();
  for (Word count = number(4); count > 0; --count) {
    std::string key = tag == 'M' ? text() : "";
    tree.items.emplace_back(data(depth + 1)).key = std::move(key);
  }
  return tree;
}

Word checksum(std::string_view bytes, Word seed) { return XXH64(bytes.data(), bytes.size(), seed); }

}  // namespace solver::store
