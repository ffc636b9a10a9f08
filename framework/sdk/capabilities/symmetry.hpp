#pragma once

#include "../instance.hpp"
#include "abi/capabilities.h"

// Symmetry: `Position canonical(Position)` picks one of each set of like positions.
namespace solver::sdk::detail {

template <class Game>
struct SymmetryAdapter {
  using It = Instance<Game>;
  static constexpr const char* name = SOLVER_SYMMETRY;
  static constexpr bool written =
      requires(const Game& game, PositionOf<Game> position) { game.canonical(position); };
  static constexpr bool holds_in_misere = true;

  static solver_symmetry table(It&) {
    return {1, [](const void* self, const Word* position, Word* canonical) {
              return It::guard(self, [&](const It& it) {
                it.store_position(it.game.canonical(it.position(position)), canonical);
              });
            }};
  }
};

}  // namespace solver::sdk::detail
