#pragma once

#include <array>

#include "sdk/plugin.hpp"

namespace octal {

using namespace solver::sdk;

// What a move leaves of one heap: up to three non-empty heaps, in increasing order.
struct Leftover {
  std::size_t count = 0;
  std::array<Word, 3> heaps{};

  const Word* begin() const { return heaps.data(); }
  const Word* end() const { return heaps.data() + count; }
};

inline constexpr Word no_margin = std::numeric_limits<Word>::max();

// The moves that a code allows on one heap.
class Code {
 public:
  explicit Code(const Data& rules);

  const OctalCode& digits() const { return code_; }
  // The least take that can split a heap, if any can.
  std::optional<Word> least_splitting_take() const { return least_take_with(4 | 8); }
  // About how many moves a heap has.
  double move_count(Word heap) const;

  // Calls visit(take, Leftover) in order of take, number of parts and then their sizes, until that
  // returns false. A part further than `margin` from both its least and its most size is skipped.
  template <class Visit>
  bool for_each_move(Word heap, Word margin, Visit&& visit) const {
    const Word most = code_.tail.empty() ? std::min<Word>(heap, code_.digits.size() - 1) : heap;
    for (Word take = 0; take <= most; ++take) {
      const auto leave = [&](const Leftover& parts) { return visit(take, parts); };
      if (!for_each_leftover(digit(take), heap - take, margin, leave)) return false;
      if (take == most) break;  // it may be the largest word
      if (take + 1 >= code_.digits.size() && tail_only_empties_) take = most - 1;
    }
    return true;
  }

 private:
  unsigned digit(Word take) const {
    if (take < code_.digits.size()) return code_.digits[take];
    return code_.tail[(take - code_.digits.size()) % code_.tail.size()];
  }
  std::optional<Word> least_take_with(unsigned bits) const;

  template <class Visit>
  bool for_each_leftover(unsigned digit, Word left, Word margin, Visit&& visit) const {
    if (left == 0) return (digit & 1) == 0 || visit(Leftover{});
    if ((digit & 2) != 0 && !visit(Leftover{1, {left}})) return false;
    const Word gap = code_.unequal ? 1 : 0;
    const auto pair = [&](Word first) { return visit(Leftover{2, {first, left - first}}); };
    if ((digit & 4) != 0 && !for_each_size(1, (left - gap) / 2, margin, pair)) return false;
    return (digit & 8) == 0 || left < 3 ||
           for_each_size(1, left / 3 - gap, margin, [&](Word first) {
             return for_each_size(first + gap, (left - first - gap) / 2, margin, [&](Word second) {
               return visit(Leftover{3, {first, second, left - first - second}});
             });
           });
  }

  template <class Visit>
  static bool for_each_size(Word least, Word most, Word margin, Visit&& visit) {
    for (Word size = least; size <= most; ++size) {
      if (size - least > margin && most - size > margin) size = most - margin;
      if (!visit(size)) return false;
    }
    return true;
  }

  OctalCode code_;
  bool tail_only_empties_ = false;  // as in 0.[1], where only the whole heap can be taken
};

}  // namespace octal
