#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace hex {

// A set of cells, one bit each, numbered row by row from a1.
template <int Words>
struct CellSet {
  static constexpr int capacity = 64 * Words;
  std::array<std::uint64_t, Words> words{};

  static CellSet only(int cell) {
    CellSet set;
    set.words[word_of(cell)] = std::uint64_t{1} << (cell & 63);
    return set;
  }

  bool has(int cell) const { return (words[word_of(cell)] >> (cell & 63) & 1) != 0; }
  bool any() const {
    std::uint64_t bits = 0;
    for (std::uint64_t word : words) bits |= word;
    return bits != 0;
  }
  bool none() const { return !any(); }
  bool meets(const CellSet& other) const { return (*this & other).any(); }
  bool within(const CellSet& other) const { return (*this - other).none(); }

  // Without a popcount instruction in the baseline, std::popcount is a library call.
  int size() const {
    int total = 0;
    for (std::uint64_t word : words) {
      word -= word >> 1 & 0x5555555555555555;
      word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
      total += ((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
    }
    return total;
  }

  // These two need a set that is not empty.
  int first() const { return 64 * first_word() + std::countr_zero(words[first_word()]); }
  void drop_first() {
    std::uint64_t& word = words[first_word()];
    word &= word - 1;
  }

  // Every cell's number raised, or lowered, by 1 to 63.
  CellSet raised(int by) const {
    CellSet set;
    for (int i = 0; i < Words; ++i)
      set.words[i] = words[i] << by | (i > 0 ? words[i - 1] >> (64 - by) : 0);
    return set;
  }
  CellSet lowered(int by) const {
    CellSet set;
    for (int i = 0; i < Words; ++i)
      set.words[i] = words[i] >> by | (i + 1 < Words ? words[i + 1] << (64 - by) : 0);
    return set;
  }

  CellSet& operator|=(const CellSet& other) {
    for (int i = 0; i < Words; ++i) words[i] |= other.words[i];
    return *this;
  }
  CellSet& operator&=(const CellSet& other) {
    for (int i = 0; i < Words; ++i) words[i] &= other.words[i];
    return *this;
  }
  CellSet& operator-=(const CellSet& other) {
    for (int i = 0; i < Words; ++i) words[i] &= ~other.words[i];
    return *this;
  }
  friend CellSet operator|(CellSet left, const CellSet& right) { return left |= right; }
  friend CellSet operator&(CellSet left, const CellSet& right) { return left &= right; }
  friend CellSet operator-(CellSet left, const CellSet& right) { return left -= right; }
  friend bool operator==(const CellSet& left, const CellSet& right) {
    return left.within(right) && right.within(left);
  }

  struct End {};
  struct Iterator;
  Iterator begin() const { return {*this}; }
  End end() const { return {}; }

 private:
  static int word_of(int cell) { return Words == 1 ? 0 : cell >> 6; }
  int first_word() const {
    int i = 0;
    while (i + 1 < Words && words[i] == 0) ++i;
    return i;
  }
};

// Walks a copy, so the set may change meanwhile.
template <int Words>
struct CellSet<Words>::Iterator {
  CellSet rest;
  int operator*() const { return rest.first(); }
  void operator++() { rest.drop_first(); }
  bool operator!=(End) const { return rest.any(); }
};

}  // namespace hex
