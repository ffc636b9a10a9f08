#include "bouton.hpp"

#include "sdk/binary_columns.hpp"

namespace nim {
namespace {

using solver::sdk::Explanation;
using solver::sdk::Term;
using solver::sdk::Word;
using solver::sdk::Words;
using std::to_string;

void explain_construction(const Words& heaps, Word sum, Explanation& out) {
  constexpr std::size_t most_rows = 8;
  const std::string x = to_string(sum);
  out.text("The XOR is " + x + ", not 0, so the player to move wins. The highest odd column is " +
           "that of the " + to_string(std::bit_floor(sum)) + "s. A heap h with a 1 there is " +
           "larger than h XOR " + x + ", and cutting it down to that makes every column even.");
  std::vector<std::vector<std::string>> rows{{"heap", "h", "h XOR " + x, "take"}};
  for (std::size_t heap = 0; heap < heaps.size() && rows.size() <= most_rows; ++heap) {
    const Word size = heaps[heap];
    if ((size ^ sum) < size)
      rows.push_back({to_string(heap), to_string(size), to_string(size ^ sum),
                      to_string(size - (size ^ sum))});
  }
  out.table(rows);
}

void explain_columns(const Words& heaps, Explanation& out) {
  out.text(
      "Bouton's theorem: a position is a loss exactly when the XOR of its heaps is 0. Write the "
      "heaps in binary; the XOR has a 1 under each column with an odd number of 1s.");
  std::vector<Term> terms;
  Word sum = 0;
  for (const Word heap : heaps) {
    terms.push_back({"heap " + to_string(terms.size()), heap});
    sum ^= heap;
  }
  out.table(solver::sdk::binary_columns(terms, "", "size"));
  if (sum != 0) return explain_construction(heaps, sum, out);
  out.text(
      "The XOR is 0, so the player to move loses. A move changes just one row, which makes some "
      "column odd, and then the opponent can make them all even again.");
}

}  // namespace

Explanation explain_bouton(const Words& heaps, bool misere) {
  Explanation out;
  const auto ones = std::count(heaps.begin(), heaps.end(), Word{1});
  const auto large = std::count_if(heaps.begin(), heaps.end(), [](Word heap) { return heap > 1; });
  if (ones + large == 0) return out;
  if (misere && large == 0) {
    out.text("No heap is above 1, so each move takes a whole heap. There " +
             (ones == 1 ? "is 1" : "are " + to_string(ones)) + " to take, so the " +
             (ones % 2 == 1 ? "player to move" : "opponent") + " takes the last token and loses.");
  } else if (misere && large == 1) {
    out.text(std::string("Just one heap is above 1, which is where misère Nim parts from normal ") +
             "Nim. The player to move cuts that heap to " + (ones % 2 == 1 ? "0" : "1") +
             ", leaving an odd number of heaps of 1, and the opponent must take the last.");
  } else {
    if (misere)
      out.text(
          "While two heaps or more are above 1, misère Nim is played like normal Nim. The winner "
          "changes course only when one such heap is left, to leave an odd number of heaps of 1.");
    explain_columns(heaps, out);
  }
  return out;
}

}  // namespace nim
