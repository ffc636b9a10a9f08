#include "sdk/plugin.hpp"

namespace {

using solver::sdk::Word;

// games/wythoff.yaml in C++, with the same moves in the same order.
struct Wythoff {
  struct Position {
    Word a, b;
  };
  struct Move {
    Word k;
  };
  static constexpr std::array position_fields{"a", "b"};
  static constexpr std::array move_fields{"k"};

  template <class Emit>
  static void moves(Position from, Emit&& emit) {
    for (Word k = 1; k <= from.a; ++k)
      if (!emit(Move{k}, Position{from.a - k, from.b})) return;
    for (Word k = 1; k <= from.b; ++k)
      if (!emit(Move{k}, Position{from.a, from.b - k})) return;
    for (Word k = 1; k <= from.a && k <= from.b; ++k)
      if (!emit(Move{k}, Position{from.a - k, from.b - k})) return;
  }
};

}  // namespace

SOLVER_PLUGIN(Wythoff, "wythoff")
