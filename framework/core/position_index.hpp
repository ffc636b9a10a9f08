#pragma once

#include <limits>

#include "core/budget.hpp"
#include "core/position.hpp"

namespace solver {

inline Word hash_of(PositionView position) {
  Word hash = 0;
  for (const Word word : position) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 32;
  }
  return hash * 0xD6E8FEB86659FD93;
}

// Numbers positions 0, 1, 2 ... as they are added. It keeps whole keys, so it cannot confuse two.
class PositionIndex {
 public:
  using Id = std::uint32_t;
  static constexpr Id absent = std::numeric_limits<Id>::max();

  // `extra_bytes` is what the owner keeps for each position, and is counted against the budget.
  PositionIndex(std::size_t words, std::size_t extra_bytes, Budget& budget);

  // The least memory that a position takes.
  static double bytes_each(std::size_t words, std::size_t extra_bytes);

  std::size_t size() const { return size_; }
  // Valid until the next insertion.
  PositionView operator[](Id id) const { return {keys_.data() + id * words_, words_}; }

  Id find(PositionView position) const { return slots_[slot_of(position)]; }

  // The position's number, and whether it is new.
  std::pair<Id, bool> insert(PositionView position) {
    const std::size_t slot = slot_of(position);
    if (slots_[slot] != absent) return {slots_[slot], false};
    return {append(position, slot), true};
  }

 private:
  std::size_t slot_of(PositionView position) const {
    for (std::size_t slot = hash_of(position) >> shift_;; slot = (slot + 1) & (slots_.size() - 1))
      if (slots_[slot] == absent || holds(slots_[slot], position)) return slot;
  }
  bool holds(Id id, PositionView position) const {
    const Word* key = keys_.data() + id * words_;
    for (std::size_t word = 0; word < words_; ++word)
      if (key[word] != position[word]) return false;
    return true;
  }
  Id append(PositionView position, std::size_t slot);
  void grow();

  std::size_t words_;
  std::size_t extra_bytes_;
  std::size_t size_ = 0;
  unsigned shift_ = 60;
  std::vector<Id> slots_ = std::vector<Id>(16, absent);
  std::vector<Word> keys_;
  Budget& budget_;
  Reservation memory_;
};

}  // namespace solver
