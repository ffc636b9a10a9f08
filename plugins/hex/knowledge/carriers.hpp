#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace hex {

// The carriers of one kind of connection between two ends, none holding an earlier one.
template <class Set, int Capacity>
class Carriers {
 public:
  void clear(Set all) {
    count_ = 0;
    common_ = all;
  }
  void add(Set carrier) {
    items_[count_++] = carrier;
    common_ &= carrier;
  }

  int size() const { return count_; }
  const Set* begin() const { return items_.data(); }
  const Set* end() const { return items_.data() + count_; }
  Set operator[](int index) const { return items_[index]; }
  Set common() const { return common_; }

  // Past the first few, a carrier is wanted only if it avoids a cell that all the others need.
  bool wants(Set carrier, int few) const {
    if (count_ >= few && (count_ == Capacity || common_.within(carrier))) return false;
    for (const Set& known : *this)
      if (known.within(carrier)) return false;
    return true;
  }

 private:
  int count_ = 0;
  Set common_;
  std::array<Set, Capacity> items_;
};

// The union of as few of these carriers as still have no cell in common outside `common`.
template <class Set>
Set union_of_needed(std::vector<Set> carriers, Set common) {
  for (std::size_t i = carriers.size(); i-- > 0 && carriers.size() > 1;) {
    Set shared = carriers[i == 0 ? 1 : 0];
    for (std::size_t j = 0; j < carriers.size(); ++j)
      if (j != i) shared &= carriers[j];
    if (shared.within(common)) carriers.erase(carriers.begin() + i);
  }
  Set all;
  for (const Set& carrier : carriers) all |= carrier;
  return all;
}

}  // namespace hex
