#pragma once

#include <bit>

#include "core/position_index.hpp"

namespace solver {

// What has been proved about the Grundy value of a part. All zero for a part never met.
struct Bounds {
  std::uint32_t least : 29 = 0;  // every smaller value is ruled out
  std::uint32_t exact : 1 = 0;   // the value is `least`
  std::uint32_t open : 1 = 0;    // the search is inside this part
  std::uint32_t met : 1 = 0;
  std::uint32_t ruled_out = 0;  // bit i stands for least + i

  bool can_record(Word value) const { return value >= least && value - least < 32; }
  bool rules_out(Word value) const {
    if (exact) return value != least;
    return value < least || (can_record(value) && (ruled_out >> (value - least) & 1) != 0);
  }
  // A value far above `least` is forgotten, and found again when `least` nears it.
  void rule_out(Word value) {
    if (!can_record(value)) return;
    ruled_out |= std::uint32_t{1} << (value - least);
    const int run = std::countr_one(ruled_out);
    least += run;
    ruled_out = static_cast<std::uint32_t>(Word{ruled_out} >> run);
  }
};

// Parts and their bounds, side by side so that a look-up touches one cache line. It keeps whole
// keys, so it cannot confuse two parts.
class PartTable {
 public:
  PartTable(std::size_t words, Budget& budget);

  std::size_t size() const { return size_; }
  void prefetch(const Word* part) const { __builtin_prefetch(&entries_[home_of(part)]); }
  Bounds operator[](const Word* part) const {
    return std::bit_cast<Bounds>(entries_[place_of(part)]);
  }
  void store(const Word* part, Bounds bounds);

 private:
  std::size_t home_of(const Word* part) const {
    return (hash_of({part, words_}) >> shift_) * (words_ + 1);
  }
  std::size_t place_of(const Word* part) const {
    std::size_t place = home_of(part);
    while (entries_[place] != 0 && !holds(place, part)) {
      place += words_ + 1;
      if (place == entries_.size()) place = 0;
    }
    return place;
  }
  bool holds(std::size_t place, const Word* part) const {
    for (std::size_t word = 0; word < words_; ++word)
      if (entries_[place + 1 + word] != part[word]) return false;
    return true;
  }
  void grow();

  std::size_t words_;
  std::size_t size_ = 0;
  unsigned shift_ = 60;
  std::vector<Word> entries_;  // each is a word of bounds and then the part
  Budget& budget_;
  Reservation memory_;
};

}  // namespace solver
