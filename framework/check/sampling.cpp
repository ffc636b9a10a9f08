#include <charconv>
#include <random>

#include "check/sample.hpp"
#include "core/capabilities.hpp"

namespace solver::check {
namespace {

// Visits the tuples within `bounds` whose values from `index` on add up to `sum`, until told not
// to.
bool for_each_tuple(const std::vector<Word>& bounds, std::vector<Word>& tuple, std::size_t index,
                    Word sum, const std::function<bool()>& visit) {
  if (index + 1 == bounds.size()) {
    tuple[index] = std::min(sum, bounds[index]);
    return visit();
  }
  for (tuple[index] = 0; tuple[index] <= std::min(sum, bounds[index]); ++tuple[index])
    if (!for_each_tuple(bounds, tuple, index + 1, sum - tuple[index], visit)) return false;
  return true;
}

// These come first, so that a crash too is met at its smallest position.
void take_small_tuples(Sample& sample, PositionView start, std::size_t most_work,
                       const Witness& witness) {
  const Game& game = sample.game();
  if (witness.is_fatal(Stage::notation) || witness.is_fatal(Stage::coordinates)) return;
  witness.at(Stage::notation, "the start");
  const auto bounds = tuple_of(game.write(start));
  constexpr std::size_t most_coordinates = 64;
  if (!bounds || bounds->size() != coordinates_of(game).size() || bounds->size() > most_coordinates)
    return;
  Locator locate(game);
  std::vector<Word> tuple(bounds->size());
  std::size_t tries = 0;
  const auto take = [&] {
    witness.at(Stage::coordinates, "a small tuple");
    const auto position = locate(tuple);
    if (position && !sample.explore(sample.add(*position), most_work)) return false;
    return tuple != *bounds && sample.work() < most_work && ++tries < 8 * most_work;
  };
  for (Word sum = 0; for_each_tuple(*bounds, tuple, 0, sum, take);) ++sum;
}

// Plays at random, then explores backwards from the end for as long as that is cheap.
void take_random_game(Sample& sample, Id start, std::size_t share, std::mt19937_64& random) {
  constexpr std::size_t longest_game = 512;
  const std::size_t end_of_play = sample.work() + longest_game;
  std::vector<Id> line{start};
  while (line.size() < longest_game && sample.work() < end_of_play &&
         !sample[line.back()].options.empty()) {
    const Node& node = sample[line.back()];
    line.push_back(node.options[random() % node.options.size()]);
    sample.visit(line.back(), "an option of " + node.text);
  }
  const std::size_t most_work = sample.work() + share;
  while (!line.empty() && sample.explore(line.back(), most_work)) line.pop_back();
}

}  // namespace

std::optional<std::vector<Word>> tuple_of(const Data& written) {
  std::vector<Word> tuple;
  for (const Data& item : written.is_list() ? std::span(written.items) : std::span(&written, 1)) {
    const char* end = item.text.data() + item.text.size();
    if (item.kind != Data::Kind::integer ||
        std::from_chars(item.text.data(), end, tuple.emplace_back()).ec != std::errc{})
      return std::nullopt;
  }
  if (tuple.empty()) return std::nullopt;
  return tuple;
}

bool fill_sample(Sample& sample, PositionView start, std::size_t most_work,
                 const Witness& witness) {
  try {
    take_small_tuples(sample, start, most_work / 4, witness);
  } catch (const InputError&) {
    // The checks of notation and coordinates report it.
  }
  const Id root = sample.add(start);
  sample.visit(root, "the start");
  if (sample.explore(root, most_work * 3 / 4)) return true;
  constexpr std::size_t games = 16;
  std::mt19937_64 random(1);
  for (std::size_t game = 0; game < games && (game == 0 || sample.work() < most_work); ++game)
    take_random_game(sample, root, most_work / 4 / games, random);
  return false;
}

}  // namespace solver::check
