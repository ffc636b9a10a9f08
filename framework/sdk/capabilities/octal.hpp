#pragma once

#include "../instance.hpp"
#include "abi/octal.h"

// Take-and-break games: `const OctalCode& octal_code()`, `heaps(Position, emit)` and
// `outer_moves(Position, Word margin, emit)`. abi/octal.h has their contracts.
namespace solver::sdk {

struct OctalCode {
  std::vector<std::uint8_t> digits;
  std::vector<std::uint8_t> tail;
  bool unequal = false;
};

namespace detail {

template <class Game>
struct OctalAdapter {
  using It = Instance<Game>;
  static constexpr const char* name = SOLVER_OCTAL;
  static constexpr bool written = requires(const Game& game) { game.octal_code(); };
  static constexpr bool holds_in_misere = false;

  static solver_octal table(It& it) {
    const OctalCode& code = it.keep(OctalCode(it.game.octal_code()));
    return {.revision = 1,
            .unequal = code.unequal ? 1 : 0,
            .digits = code.digits.data(),
            .digit_count = code.digits.size(),
            .tail = code.tail.data(),
            .tail_count = code.tail.size(),
            .heaps = heaps,
            .outer_moves = outer_moves};
  }

  static solver_status heaps(const void* self, const Word* position, const solver_batch* out) {
    return It::guard(self, [&](const It& it) {
      send_values<Word>(*out, 1, [&](auto&& emit) { it.game.heaps(it.position(position), emit); });
    });
  }

  static solver_status outer_moves(const void* self, const Word* from, Word margin,
                                   const solver_batch* out) {
    return It::guard(self, [&](const It& it) {
      it.send_moves(*out,
                    [&](auto&& emit) { it.game.outer_moves(it.position(from), margin, emit); });
    });
  }
};

}  // namespace detail
}  // namespace solver::sdk
