#include "core/strategy.hpp"

#include <fmt/format.h>

namespace solver {

Word Strategy::attribute_cost(const Game& game, MoveView move) const {
  const Integer amount = game.attribute(move, cost_attribute).value_or(0);
  if (amount < 0)
    throw InputError(fmt::format("a move has {} = {}, but a cost cannot be negative",
                                 game.attributes()[cost_attribute].name, amount));
  return static_cast<Word>(amount);
}

std::optional<Preference> compare_moves(const Game& game, const std::vector<TieBreak>& keys,
                                        MoveView left, MoveView right) {
  for (std::size_t key = 0; key < keys.size(); ++key) {
    const auto of_left = game.attribute(left, keys[key].attribute);
    const auto of_right = game.attribute(right, keys[key].attribute);
    if (of_left == of_right) continue;
    if (!of_left || !of_right) return Preference{key, of_left.has_value()};
    return Preference{key, (*of_left > *of_right) == keys[key].maximise};
  }
  return std::nullopt;
}

}  // namespace solver
