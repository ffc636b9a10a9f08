#pragma once

#include "../instance.hpp"
#include "abi/capabilities.h"

// Explanation: `Explanation explain(Position)` adds the game's own reasoning to the general one.
// It is asked in misère play too.
namespace solver::sdk {

class Explanation {
 public:
  void text(std::string paragraph) { blocks_.add(Data::map({{"text", std::move(paragraph)}})); }
  void picture(std::string lines) { blocks_.add(Data::map({{"picture", std::move(lines)}})); }
  // The first row is the header.
  void table(const std::vector<std::vector<std::string>>& rows) {
    Data grid = Data::list();
    for (const auto& row : rows) grid.add(Data::list(row));
    blocks_.add(Data::map({{"table", grid}}));
  }
  const Data& blocks() const { return blocks_; }

 private:
  Data blocks_ = Data::list();
};

namespace detail {

template <class Game>
struct ExplanationAdapter {
  using It = Instance<Game>;
  static constexpr const char* name = SOLVER_EXPLANATION;
  static constexpr bool written =
      requires(const Game& game, PositionOf<Game> position) { game.explain(position); };
  static constexpr bool holds_in_misere = true;

  static solver_explanation table(It&) {
    return {1, [](const void* self, const Word* position, const solver_writer* out) {
              return It::guard(self, [&](const It& it) {
                it.game.explain(it.position(position)).blocks().write(*out);
              });
            }};
  }
};

}  // namespace detail
}  // namespace solver::sdk
