#pragma once

#include "../instance.hpp"
#include "abi/capabilities.h"

// Extent: `Extent extent(Position)` lets a hopeless search be refused at once.
namespace solver::sdk {

struct Extent {
  double positions;  // about how many can follow; 0 if unknown
  double moves_each;
};

namespace detail {

template <class Game>
struct ExtentAdapter {
  using It = Instance<Game>;
  static constexpr const char* name = SOLVER_EXTENT;
  static constexpr bool written =
      requires(const Game& game, PositionOf<Game> position) { game.extent(position); };
  static constexpr bool holds_in_misere = true;

  static solver_extent table(It&) {
    return {1, [](const void* self, const Word* position, double* positions, double* moves_each) {
              return It::guard(self, [&](const It& it) {
                const Extent extent = it.game.extent(it.position(position));
                *positions = extent.positions;
                *moves_each = extent.moves_each;
              });
            }};
  }
};

}  // namespace detail
}  // namespace solver::sdk
