#include "analysis/table.hpp"

#include "engines/choice.hpp"

namespace solver {

TableFields::TableFields(Analyst& analyst, const Question& question) : analyst_(analyst) {
  const bool optional = !question.named;
  if (question.outcome)
    add("outcome", true, false, [&analyst](PositionView position) {
      return Data::string(std::string(name_of(analyst.outcome(position))));
    });
  if (question.grundy)
    add("grundy", analyst.game().impartial(), optional, [&analyst](PositionView position) {
      return Data::integer_or_null(analyst.value(position, Quantity::grundy).grundy);
    });
  if (question.length)
    add("length", true, optional, [&analyst](PositionView position) {
      return Data::integer_or_null(length_of(analyst, position));
    });
  if (question.cost && question.named)
    add("cost", analyst.strategy().cost != CostKind::none, false,
        [&analyst](PositionView position) {
          return Data::integer_or_null(analyst.value(position, Quantity::cost).cost);
        });
  if (question.move && question.named)
    add("move", true, false, [&analyst](PositionView position) {
      const auto chosen = choose_move(analyst, position, Costs::heeded);
      return chosen ? analyst.game().write_move(position, chosen->move) : Data{};
    });
}

void TableFields::add(std::string name, bool applies, bool optional, Reader reader) {
  if (applies && optional) {
    const auto reason = analyst_.attempt([&] { reader(analyst_.problem().start); });
    if (reason) notes_.push_back(name + " is out of reach: " + *reason);
    applies = !reason;
  }
  names_.push_back(std::move(name));
  readers_.push_back(applies ? std::move(reader) : Reader{});
}

void TableFields::fill(Data& row, PositionView position) const {
  for (std::size_t index = 0; index < names_.size(); ++index)
    row.items.emplace_back(readers_[index] ? readers_[index](position) : Data{}).key =
        names_[index];
}

}  // namespace solver
