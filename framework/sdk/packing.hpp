#pragma once

#include <bit>

#include "errors.hpp"
#include "words.hpp"

// A list of numbers in a fixed number of words, for positions that split as play goes on.
//
// A number of w significant bits is w zeros, a one, and then its lower w - 1 bits (much as in
// Elias's gamma code). Zeros fill the rest. So many small numbers and a few huge ones both fit.
namespace solver::sdk {

// At most 2 * number, unless that is 0.
inline std::size_t packed_bits(Word number) { return number == 0 ? 1 : 2 * std::bit_width(number); }

// Replaces what the words hold.
class Packer {
 public:
  explicit Packer(Words& words) : words_(words.begin()), capacity_(64 * words.size()) {
    std::fill(words.begin(), words.end(), 0);
  }

  void add(Word number) {
    if (used_ + packed_bits(number) > capacity_)
      throw TooLarge("the position has split into more parts than it can hold");
    const std::size_t width = std::bit_width(number);
    const Word code = number == 0 ? 1 : (number ^ std::bit_floor(number)) << 1 | 1;
    const std::size_t at = used_ + width;
    words_[at / 64] |= code << at % 64;
    if (at % 64 + width > 64) words_[at / 64 + 1] |= code >> (64 - at % 64);
    used_ += packed_bits(number);
  }

 private:
  Word* words_;
  std::size_t capacity_;
  std::size_t used_ = 0;
};

// Calls visit(number) for each.
template <class Visit>
void unpack(const Words& words, Visit&& visit) {
  const auto bits_from = [&](std::size_t at) {
    const Word low = at / 64 < words.size() ? words[at / 64] >> at % 64 : 0;
    const bool straddles = at % 64 != 0 && at / 64 + 1 < words.size();
    return straddles ? low | words[at / 64 + 1] << (64 - at % 64) : low;
  };
  for (std::size_t at = 0;;) {
    const int width = std::countr_zero(bits_from(at));
    const Word code = bits_from(at + width);
    if (code % 2 == 0) return;
    const Word top = width == 0 ? 0 : Word{1} << (width - 1);
    const Word number = width == 0 ? 0 : top | (code >> 1 & (top - 1));
    visit(number);
    at += packed_bits(number);
  }
}

inline std::vector<Word> unpacked(const Words& words) {
  std::vector<Word> numbers;
  numbers.reserve(16);
  unpack(words, [&](Word number) { numbers.push_back(number); });
  return numbers;
}

}  // namespace solver::sdk
