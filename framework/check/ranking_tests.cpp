#include <set>

#include "abi/ranking.h"
#include "check/tests.hpp"
#include "core/capabilities.hpp"

namespace solver::check {
namespace {

using Spot = std::pair<Word, Word>;  // a tier and an index
using ListPlaces = decltype(solver_ranking::options);

Spot spot_of(const Game& game, const solver_ranking& table, PositionView position) {
  solver_place place{};
  boundary::require(table.rank(game.self(), position.data(), &place));
  return {place.tier, place.index};
}

// The list that a batched function gives for one place, unless it is too long to read.
std::optional<std::set<Spot>> listed_spots(const Game& game, ListPlaces list, Spot spot) {
  const auto records = records_of(2, [&](const solver_batch* out) {
    return list(game.self(), spot.first, &spot.second, 1, out);
  });
  if (records.size() == longest_list) return std::nullopt;
  if (records.empty() || records.back()[0] != SOLVER_END_OF_LIST)
    throw Fault("a list of places has no end");
  if (records.back()[1] == SOLVER_HOLE) throw Fault("its place is listed as a hole");
  std::set<Spot> spots;
  for (std::size_t index = 0; index + 1 < records.size(); ++index)
    spots.emplace(records[index][0], records[index][1]);
  return spots;
}

class RankingTest {
 public:
  RankingTest(const Subject& subject, const solver_ranking& table)
      : game_(subject.game), sample_(subject.sample), table_(table), canonical_(subject.game) {}

  bool operator()(Id id) {
    const Position position = to_position(canonical_(sample_.position(id)));
    const Spot spot = spot_of(game_, table_, sample_.position(id));
    const auto [size, lowest_next] = describe_tier(spot.first);
    if (spot.second >= size)
      throw Fault("its rank is {}, but tier {} has only {} places", spot.second, spot.first, size);
    const auto again = unrank(spot);
    if (!again) throw Fault("its rank is {}, where unrank() finds no position", spot.second);
    if (*again != position)
      throw Fault("its rank is {}, where unrank() gives {}", spot.second, sample_.describe(*again));

    std::set<Spot> options;
    for (const Position& record : move_records(game_, position)) {
      const PositionView option = PositionView(record).subspan(game_.move_words());
      const Spot next = *options.insert(spot_of(game_, table_, option)).first;
      if (next.first > spot.first || next.first < lowest_next)
        throw Fault("its option {} is in tier {}, outside tiers {} to {}", sample_.describe(option),
                    next.first, lowest_next, spot.first);
    }
    if (const auto listed = listed_spots(game_, table_.options, spot); listed && listed != options)
      throw Fault("the places listed as its options are not those of its moves");
    // A sweep also unranks places that play never reaches.
    if (spot.second + 1 < size) check_place({spot.first, spot.second + 1});
    return true;
  }

 private:
  std::pair<Word, Word> describe_tier(Word tier) const {
    Word size = 0, lowest_next = 0;
    boundary::require(table_.tier(game_.self(), tier, &size, &lowest_next));
    return {size, lowest_next};
  }

  std::optional<Position> unrank(Spot spot) const {
    Position position(game_.position_words());
    std::int32_t present = 0;
    boundary::require(
        table_.unrank(game_.self(), {spot.first, spot.second}, position.data(), &present));
    return present != 0 ? std::optional(position) : std::nullopt;
  }

  void check_place(Spot spot) const {
    const auto position = unrank(spot);
    if (position && spot_of(game_, table_, *position) != spot)
      throw Fault("the next rank, {}, is unranked to {}, which has another rank", spot.second,
                  sample_.describe(*position));
  }

  const Game& game_;
  const Sample& sample_;
  const solver_ranking& table_;
  Canonicaliser canonical_;
};

class UnmovesTest {
 public:
  UnmovesTest(const Subject& subject, const solver_unmoves& table)
      : game_(subject.game),
        sample_(subject.sample),
        table_(table),
        ranking_(game_.capability<solver_ranking>(SOLVER_RANKING)) {}

  bool operator()(Id id) const {
    const Position position = sample_.position(id);
    const std::vector<Position> listed = parents_of(position);
    std::size_t strangers = 0;  // parents outside the sample, whose moves must be listed
    for (const Position& parent : listed) {
      const Node* known = sample_.find(parent);
      const bool is_true = known != nullptr && known->complete
                               ? std::ranges::count(known->options, id) > 0
                               : ++strangers > 8 || may_lead_to(parent, position);
      if (!is_true)
        throw Fault("unmoves() gives {}, which has no move to it", sample_.describe(parent));
    }
    if (listed.size() == longest_list) return true;
    const std::set<Position> parents(listed.begin(), listed.end());
    for (const Id parent : sample_[id].parents)
      if (!parents.contains(sample_.position(parent)))
        throw Fault("unmoves() leaves out {}, which has a move to it", sample_[parent].text);
    if (ranking_ != nullptr && table_.parents != nullptr) check_places(position, listed);
    return true;
  }

 private:
  std::vector<Position> parents_of(const Position& position) const {
    return records_of(position.size(), [&](const solver_batch* out) {
      return table_.unmoves(game_.self(), position.data(), out);
    });
  }

  bool may_lead_to(const Position& parent, const Position& position) const {
    bool found = false;
    std::size_t count = 0;
    game_.for_each_move(parent, [&](MoveView, PositionView option) {
      found = std::ranges::equal(option, position) || ++count == longest_list;
      return !found;
    });
    return found;
  }

  void check_places(const Position& position, const std::vector<Position>& parents) const {
    std::set<Spot> expected;
    for (const Position& parent : parents) expected.insert(spot_of(game_, *ranking_, parent));
    const auto listed = listed_spots(game_, table_.parents, spot_of(game_, *ranking_, position));
    if (listed && listed != expected)
      throw Fault("the parents listed for its rank are not the ranks of its un-moves");
  }

  const Game& game_;
  const Sample& sample_;
  const solver_unmoves& table_;
  const solver_ranking* ranking_;
};

}  // namespace

Test test_ranking(const Subject& subject) {
  const auto* table = subject.game.capability<solver_ranking>(SOLVER_RANKING);
  if (table == nullptr) return {};
  return RankingTest(subject, *table);
}

Test test_unmoves(const Subject& subject) {
  const auto* table = subject.game.capability<solver_unmoves>(SOLVER_UNMOVES);
  if (table == nullptr) return {};
  return UnmovesTest(subject, *table);
}

}  // namespace solver::check
