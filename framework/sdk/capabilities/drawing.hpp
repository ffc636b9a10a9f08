#pragma once

#include "../instance.hpp"
#include "abi/capabilities.h"

// Drawing: `std::string draw(Position)` for a terminal, `Data scene(Position)` for the browser.
namespace solver::sdk::detail {

template <class Game>
struct DrawingAdapter {
  using It = Instance<Game>;
  static constexpr const char* name = SOLVER_DRAWING;
  static constexpr bool draws =
      requires(const Game& game, PositionOf<Game> position) { game.draw(position); };
  static constexpr bool stages =
      requires(const Game& game, PositionOf<Game> position) { game.scene(position); };
  static constexpr bool written = draws || stages;
  static constexpr bool holds_in_misere = true;

  static solver_drawing table(It&) {
    solver_drawing made{1, nullptr, nullptr};
    if constexpr (draws) {
      made.draw = [](const void* self, const Word* position, const solver_writer* out) {
        return It::guard(
            self, [&](const It& it) { Data(it.game.draw(it.position(position))).write(*out); });
      };
    }
    if constexpr (stages) {
      made.scene = [](const void* self, const Word* position, const solver_writer* out) {
        return It::guard(self,
                         [&](const It& it) { it.game.scene(it.position(position)).write(*out); });
      };
    }
    return made;
  }
};

}  // namespace solver::sdk::detail
