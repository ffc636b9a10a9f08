#pragma once

#include "ranking.hpp"

// Un-moves: `unmoves(Position, emit)` calls emit(parent) for each position of the game that has a
// move to this one, in any order; repeats do no harm. With ranking, they spare a solve from
// storing the moves within a tier, and from listing the moves of most wins.
namespace solver::sdk::detail {

template <class Game>
struct UnmovesAdapter {
  using It = Instance<Game>;
  using Position = PositionOf<Game>;
  static constexpr const char* name = SOLVER_UNMOVES;
  static constexpr bool written =
      requires(const Game& game, Position position) { game.unmoves(position, AnyEmit{}); };
  static constexpr bool holds_in_misere = true;

  static solver_unmoves table(It&) {
    solver_unmoves made{1, unmoves, nullptr};
    if constexpr (RankingAdapter<Game>::written) made.parents = parents;
    return made;
  }

  static solver_status unmoves(const void* self, const Word* position, const solver_batch* out) {
    return It::guard(self, [&](const It& it) {
      send_values<Position>(*out, it.table.position_words,
                            [&](auto&& emit) { it.game.unmoves(it.position(position), emit); });
    });
  }

  static solver_status parents(const void* self, Word tier, const Word* indices, std::size_t count,
                               const solver_batch* out) {
    const auto list = [](const Game& game, const Position& to, auto&& emit) {
      game.unmoves(to, emit);
      return Word{0};
    };
    return RankingAdapter<Game>::send_lists(self, tier, {indices, count}, *out, list);
  }
};

}  // namespace solver::sdk::detail
