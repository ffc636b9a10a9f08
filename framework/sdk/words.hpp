#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

namespace solver::sdk {

using Word = std::uint64_t;
__extension__ using Integer = __int128;

// A position, part or move whose size is known only once the game is set up.
// Up to eight words need no allocation.
class Words {
 public:
  Words() = default;
  explicit Words(std::size_t count) : size_(count), spilled_(count > inline_words ? count : 0) {}
  explicit Words(std::span<const Word> words) : Words(words.size()) {
    std::copy(words.begin(), words.end(), begin());
  }
  Words(std::initializer_list<Word> words) : Words(std::span(words.begin(), words.size())) {}

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Word* begin() { return size_ > inline_words ? spilled_.data() : inline_.data(); }
  const Word* begin() const { return size_ > inline_words ? spilled_.data() : inline_.data(); }
  Word* end() { return begin() + size_; }
  const Word* end() const { return begin() + size_; }
  Word& operator[](std::size_t index) { return begin()[index]; }
  const Word& operator[](std::size_t index) const { return begin()[index]; }

  friend bool operator==(const Words& left, const Words& right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end());
  }

 private:
  static constexpr std::size_t inline_words = 8;
  std::size_t size_ = 0;
  std::array<Word, inline_words> inline_{};
  std::vector<Word> spilled_;
};

}  // namespace solver::sdk
