#pragma once

#include "ranking.hpp"

// Un-moves: `unmoves(Position, emit)` calls emit(parent) for each position of the game that has a
// move to this one, in some fixed order; repeats do no harm. With ranking, they spare a solve from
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
    solver_unmoves made{1, unmoves, nullptr, nullptr};
    if constexpr (RankingAdapter<Game>::written) made = {1, unmoves, parents, some_parents};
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

  static solver_status some_parents(const void* self, solver_place place, Word first, Word step,
                                    const solver_batch* out) {
    const auto list = [=](const Game& game, const Position& to, auto&& emit) {
      Word to_skip = first;
      game.unmoves(to, [&](const Position& parent) {
        if (to_skip-- > 0) return true;
        to_skip = step - 1;
        return emit(parent);
      });
      return Word{0};
    };
    return RankingAdapter<Game>::send_lists(self, place.tier, {&place.index, 1}, *out, list);
  }
};

}  // namespace solver::sdk::detail
