#include "naive/exam.hpp"

#include <fmt/format.h>

#include <vector>

#include "naive/generator.hpp"
#include "naive/shuffle.hpp"
#include "naive/tree_colour.hpp"

namespace naive {
namespace {

struct SquaresCell {
  int length = 0;  // odd for a win
  std::int16_t heap = 0;
  std::int16_t take = 0;

  bool wins() const { return length % 2 == 1; }
};

// Subtract a square on two heaps, by the optimal strategy or else the maximal one.
class SquaresTable {
 public:
  SquaresTable(int rows, int columns, bool optimal) : columns_(columns), cells_(rows * columns) {
    for (int a = 0; a < rows; ++a) {
      for (int b = 0; b < columns; ++b) {
        SquaresCell& best = cells_[a * columns + b];
        for (int root = 1; root * root <= std::max(a, b); ++root) {
          const auto take = static_cast<std::int16_t>(root * root);
          if (take <= a) consider(best, {at(a - take, b).length + 1, 0, take}, optimal);
          if (take <= b) consider(best, {at(a, b - take).length + 1, 1, take}, optimal);
        }
      }
    }
  }

  const SquaresCell& at(std::uint64_t a, std::uint64_t b = 0) const {
    return cells_[a * columns_ + b];
  }

 private:
  // Moves come by rising take, then rising heap.
  static void consider(SquaresCell& best, SquaresCell move, bool optimal) {
    bool better = move.wins();
    if (best.take == 0) {
      better = true;
    } else if (move.wins() == best.wins() && optimal && move.length != best.length) {
      better = move.wins() == (move.length < best.length);
    } else if (move.wins() == best.wins()) {
      better = move.wins() && move.take > best.take;
    }
    if (better) best = move;
  }

  int columns_;
  std::vector<SquaresCell> cells_;
};

std::string or_none(const SquaresCell& cell, int value) {
  return cell.take == 0 ? "none" : std::to_string(value);
}

std::string take_and_length(const SquaresCell& cell) {
  return fmt::format("take {}, length {}", or_none(cell, cell.take), cell.length);
}

}  // namespace

std::string exam_sheet(std::uint64_t seed) {
  static const SquaresTable maximal(32003, 1, false);
  static const SquaresTable optimal(32003, 1, true);
  static const SquaresTable two_heaps(1000, 1000, true);
  const std::vector<std::uint64_t> u = sequence(seed, 30000);
  std::string sheet;
  const auto ask = [&](int number, const std::vector<std::uint64_t>& parts, const auto& answer) {
    for (std::size_t i = 0; i < parts.size(); ++i)
      sheet += fmt::format("{}{}  {}\n", number, "abcde"[i], answer(parts[i], 100 * (i + 1)));
  };
  const auto outcome = [](const SquaresCell& cell) { return cell.wins() ? "win" : "loss"; };
  ask(1, {1000, 10000, 30000}, [&](auto n, auto) { return fmt::format("u {}", u[n]); });
  ask(2, {100, 1000, 3000},
      [&](auto k, auto) { return fmt::format("p {}", shuffle(seed, k, 5 * k)[k / 2]); });
  ask(3, {4, 6, 8, 10}, [&](int height, auto) {
    const TreeMatch match = exam_match(seed, height, true);
    return fmt::format("winner {}, last turn {}", match.robert_wins ? "Robert" : "Alice",
                       match.colours.size() - 1);
  });
  ask(4, {4, 6, 8, 10}, [&](int height, auto) {
    const TreeMatch match = exam_match(seed, height, false);
    return fmt::format("last colours {}, red pairs {}",
                       match.colours.substr(match.colours.size() - height), match.red_pairs);
  });
  const std::vector heaps{u[100], u[200], u[300], u[400], u[500]};
  ask(5, heaps, [&](auto heap, auto) {
    return fmt::format("{}, {}", outcome(maximal.at(heap)), take_and_length(maximal.at(heap)));
  });
  ask(6, heaps, [&](auto heap, auto) { return take_and_length(optimal.at(heap)); });
  ask(7, {30, 100, 300, 1000}, [&](auto k, auto m) {
    const SquaresCell& cell = two_heaps.at(u[m] % k, u[m + 1] % k);
    return fmt::format("{}, heap {}, {}", outcome(cell), or_none(cell, cell.heap),
                       take_and_length(cell));
  });
  return sheet;
}

}  // namespace naive
