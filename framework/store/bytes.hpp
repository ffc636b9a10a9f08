#pragma once

#include <string>
#include <string_view>

#include "core/data.hpp"
#include "core/position.hpp"

// The encodings of docs/table-format.md.
namespace solver::store {

// The bytes are not what the format allows. Whoever knows the file's name reports it.
struct Malformed {};

void put_number(std::string& bytes, Word number, std::size_t width = sizeof(Word));
void put_text(std::string& bytes, std::string_view text);
void put_data(std::string& bytes, const Data& data);

// Takes the same from the front. Each throws Malformed.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  bool empty() const { return rest_.empty(); }
  Word number(std::size_t width = sizeof(Word));
  std::string text();
  Data data(int depth = 0);

 private:
  std::string_view take(std::size_t count);
  std::string_view rest_;
};

Word checksum(std::string_view bytes, Word seed = 0);

}  // namespace solver::store
