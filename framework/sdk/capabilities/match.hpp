#pragma once

#include "../instance.hpp"
#include "abi/match.h"

// Scripted players: `Data play_match(Position, const Match<Position>&)` plays a game to its end as
// the rules' own players would, and returns a map of scalars that starts with `winner`.
// It is asked in misère play too.
namespace solver::sdk {

// Of a position, for the player to move.
struct Verdict {
  Outcome outcome;
  Integer cost;  // of the rest of the game, under the file's strategy
};

template <class Position>
class Match {
 public:
  Match(const solver_referee& referee, const solver_writer* turns, std::size_t position_words)
      : referee_(referee), turns_(turns), position_words_(position_words) {}

  // Asks the host's engines, which may search.
  Verdict judge(const Position& position) const {
    Words words(position_words_);
    detail::store(position, words.begin(), position_words_);
    std::int32_t outcome = 0;
    solver_integer cost{};
    detail::require(referee_.judge(referee_.context, words.begin(), &outcome, &cost));
    return {static_cast<Outcome>(outcome), Integer{cost.high} * (Integer{1} << 64) + cost.low};
  }

  // `describe()` gives a map of scalars. It is called only if the user wants every turn.
  template <class Describe>
  void record_turn(Describe&& describe) const {
    if (turns_ != nullptr) describe().write(*turns_);
  }

 private:
  const solver_referee& referee_;
  const solver_writer* turns_;
  std::size_t position_words_;
};

namespace detail {

template <class Game>
struct MatchAdapter {
  using It = Instance<Game>;
  using Position = PositionOf<Game>;
  static constexpr const char* name = SOLVER_MATCH;
  static constexpr bool written = requires(const Game& game, Position from, Match<Position> match) {
    game.play_match(from, match);
  };
  static constexpr bool holds_in_misere = true;

  static solver_match table(It&) {
    return {1, [](const void* self, const Word* position, const solver_referee* referee,
                  const solver_writer* turns, const solver_writer* summary) {
              return It::guard(self, [&](const It& it) {
                const Match<Position> match(*referee, turns, it.table.position_words);
                it.game.play_match(it.position(position), match).write(*summary);
              });
            }};
  }
};

}  // namespace detail
}  // namespace solver::sdk
