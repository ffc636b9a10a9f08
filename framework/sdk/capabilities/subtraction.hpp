#pragma once

#include "../instance.hpp"
#include "abi/capabilities.h"

// Subtraction games: `takes(Word most, emit)` calls emit(take) for each member of the set up to
// `most`, in increasing order. `Word largest_take()` says that the set is finite. Derive the game
// from Heaps, which has the layout that the kernels need.
namespace solver::sdk::detail {

template <class Game>
struct SubtractionAdapter {
  using It = Instance<Game>;
  static constexpr const char* name = SOLVER_SUBTRACTION;
  static constexpr bool written = requires(const Game& game) { game.takes(Word{}, AnyEmit{}); };
  static constexpr bool holds_in_misere = true;

  static solver_subtraction table(It& instance) {
    Word largest = 0;
    if constexpr (requires { instance.game.largest_take(); })
      largest = instance.game.largest_take();
    return {1, largest, [](const void* self, Word most, const solver_batch* out) {
              return It::guard(self, [&](const It& it) {
                send_values<Word>(*out, 1, [&](auto&& emit) { it.game.takes(most, emit); });
              });
            }};
  }
};

}  // namespace solver::sdk::detail
