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

  [[gnu::always_inline]] void add(Word number) {
    const std::size_t width = std::bit_width(number);
    const std::size_t at = used_ + width;
    used_ = at + std::max<std::size_t>(width, 1);
    if (used_ > capacity_) overflow();
    // The top bit moves to the bottom, where it ends the run of zeros.
    const Word code = (number ^ std::bit_floor(number)) << 1 | 1;
    words_[at / 64] |= code << at % 64;
    if (at % 64 + width > 64) words_[at / 64 + 1] |= code >> (64 - at % 64);
  }

 private:
  [[noreturn]] static void overflow() {
    throw TooLarge("the position has split into more parts than it can hold");
  }

  Word* words_;
  std::size_t capacity_;
  std::size_t used_ = 0;
};

// Calls visit(number) for each.
template <class Visit>
void unpack(std::span<const Word> words, Visit&& visit) {
  const auto bits_from = [words](std::size_t at) {
    const Word low = at / 64 < words.size() ? words[at / 64] >> at % 64 : 0;
    const bool straddles = at % 64 != 0 && at / 64 + 1 < words.size();
    return straddles ? low | words[at / 64 + 1] << (64 - at % 64) : low;
  };
  const auto decode = [](Word code, std::size_t width) {
    const Word top = width == 0 ? 0 : Word{1} << (width - 1);
    return width == 0 ? 0 : top | (code >> 1 & (top - 1));
  };
  for (std::size_t at = 0;;) {
    // Small numbers come many to a load.
    const std::size_t loaded_at = at;
    Word bits = bits_from(at);
    std::size_t width = std::countr_zero(bits);
    for (; at - loaded_at + 2 * width < 64; width = std::countr_zero(bits)) {
      visit(decode(bits >> width, width));
      const std::size_t length = std::max<std::size_t>(2 * width, 1);
      bits >>= length;
      at += length;
    }
    if (at > loaded_at) continue;
    const Word code = bits_from(at + width);
    if (code % 2 == 0) return;
    visit(decode(code, width));
    at += 2 * width;
  }
}

inline std::vector<Word> unpacked(const Words& words) {
  std::vector<Word> numbers;
  numbers.reserve(16);
  unpack(words, [&](Word number) { numbers.push_back(number); });
  return numbers;
}

}  // namespace solver::sdk
