#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "carriers.hpp"
#include "network.hpp"

namespace hex {

// Virtual connections of one colour, by Anshelevich's H-search.
//
// A full connection joins its two ends even if the opponent moves first; a semi-connection needs
// the first move. Either uses only the empty cells of its carrier. Two rules make them:
//   AND  two full connections that share an end, and no other cell, give a full one if that end
//        is an anchor, and a semi-connection if it is an empty cell;
//   OR   semi-connections with no cell common to all give a full one.
// Carriers may share cells that a stone on the shared end would capture.
//
// One end is always an anchor; between two empty cells only bridges are used. Connections are
// taken smallest carrier first, so none is ever made obsolete by a later one. Every limit here
// only loses connections, which the search then finds the long way.
template <class Set>
class Connections {
 public:
  enum class Goal { full, semi };

  // Stops as soon as the sides have the connection asked for, and says whether they do.
  bool search(const Network<Set>& network, Goal goal) {
    start(network, goal);
    int taken = 0;
    for (size_ = 0; size_ < static_cast<int>(queue_.size()); ++size_)
      for (std::size_t i = 0; i < queue_[size_].size(); ++i) {
        take(Found(queue_[size_][i]));
        if (reached_) return true;
        if (++taken == most_connections) return false;
      }
    return false;
  }

  // After a search that succeeded, the connection's carrier.
  Set carrier() const { return carrier_; }
  // After one that failed, the carriers of the semi-connections between the sides.
  const std::vector<Set>& threats() const { return threats_; }
  // An end is a cell, or the number of cells plus an anchor.
  const auto& fulls(int anchor, int end) const { return pairs_[at(anchor, end)].fulls; }
  int end_of(int anchor) const { return cells_ + anchor; }

 private:
  static constexpr int most_connections = 40000;
  static constexpr int most_combinations = 64;  // tried for one semi-connection
  static constexpr int most_bridges = 3;        // between two cells
  static constexpr int few_fulls = 3;
  static constexpr int few_semis = 24;

  struct Found {
    Set carrier;
    std::int16_t anchor;
    std::int16_t end;
    bool full;
  };
  struct Pair {
    Carriers<Set, 14> fulls;
    Carriers<Set, 38> semis;

    bool wants(Set carrier, bool full) const {
      return fulls.wants(carrier, few_fulls) && (full || semis.wants(carrier, few_semis));
    }
  };
  struct Bridge {
    Set carrier;
    int to;
  };

  int at(int anchor, int end) const {
    const int second = end - cells_;
    return second >= 0 && second < anchor ? second * ends_ + end_of(anchor) : anchor * ends_ + end;
  }
  bool joins_sides(int anchor, int end) const { return at(anchor, end) == end_of(1); }
  Set cell_at(int end) const { return end < cells_ ? Set::only(end) : Set{}; }
  Set gains_at(int end) const { return end < cells_ ? network_->gains[end] : Set{}; }

  void start(const Network<Set>& network, Goal goal) {
    network_ = &network;
    goal_ = goal;
    reached_ = false;
    cells_ = static_cast<int>(network.reach.size());
    ends_ = cells_ + network.anchors();
    const std::size_t count = network.anchors() * ends_;
    if (pairs_.size() < count) pairs_.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
      pairs_[i].fulls.clear(network.empty);
      pairs_[i].semis.clear(network.empty);
    }
    threats_.clear();
    must_play_ = network.empty;
    carrier_ = {};
    queue_.resize(cells_ + 1);
    for (auto& bucket : queue_) bucket.clear();
    size_ = 0;
    linked_.assign(network.anchors(), Set{});
    for (int anchor = 0; anchor < network.anchors(); ++anchor)
      for (int cell : network.liberties[anchor]) offer(anchor, cell, {}, true);
    find_bridges();
  }

  void find_bridges() {
    bridges_.resize(cells_);
    const auto& reach = network_->reach;
    for (int from : network_->empty) {
      bridges_[from].clear();
      Set once, twice;
      for (int via : reach[from]) {
        twice |= once & reach[via];
        once |= reach[via];
      }
      for (int to : twice - reach[from] - Set::only(from)) {
        int made = 0;
        for (Set rest = reach[from] & reach[to]; rest.any();) {
          const Set one = Set::only(rest.first());
          rest.drop_first();
          for (int two : rest)
            if (made++ < most_bridges) bridges_[from].push_back({one | Set::only(two), to});
        }
      }
    }
  }

  void offer(int anchor, int end, Set carrier, bool full) {
    if (!pairs_[at(anchor, end)].wants(carrier, full)) return;
    queue_[std::max(size_, carrier.size())].push_back(
        {carrier, static_cast<std::int16_t>(anchor), static_cast<std::int16_t>(end), full});
  }

  void take(const Found& found) {
    if (joins_sides(found.anchor, found.end)) return take_between_sides(found);
    const auto [carrier, anchor, end, full] = found;
    Pair& pair = pairs_[at(anchor, end)];
    if (!pair.wants(carrier, full)) return;
    if (full) {
      pair.fulls.add(carrier);
    } else {
      if ((pair.semis.common() & carrier).within(gains_at(end))) {
        made_.clear();
        combinations_ = 0;
        combine(found, pair, carrier, carrier, (std::uint64_t{1} << pair.semis.size()) - 1);
      }
      pair.semis.add(carrier);
    }
    if (end >= cells_) {
      extend_from_group(anchor, end - cells_, carrier, full);
      extend_from_group(end - cells_, anchor, carrier, full);
    } else if (full) {
      extend_from_cell(anchor, end, carrier);
    }
  }

  void take_between_sides(const Found& found) {
    if (found.full || goal_ == Goal::semi) {
      reached_ = true;
      carrier_ = found.carrier;
    } else if (!must_play_.within(found.carrier)) {
      threats_.push_back(found.carrier);
      must_play_ &= found.carrier;
      reached_ = must_play_.none();
      if (reached_) carrier_ = union_of_needed(threats_, {});
    }
  }

  // The OR rule: adds semi-connections, of those whose bits are in `choices`, to the ones that
  // have `used` as their union and `common` as their intersection.
  void combine(const Found& found, const Pair& pair, Set common, Set used, std::uint64_t choices) {
    const Set gains = gains_at(found.end);
    const bool captured = common.within(gains);
    if (captured) {
      made_.push_back(common.none() ? used : used | network_->capturing(found.end, common));
      offer(found.anchor, found.end, made_.back(), true);
    }
    if (common.none() || ++combinations_ > most_combinations) return;
    const Set goal = captured ? common : common - gains;
    Set unavoidable = goal;
    for (std::uint64_t rest = choices; rest != 0; rest &= rest - 1) {
      const Set semi = pair.semis[std::countr_zero(rest)];
      if (!goal.within(semi) && pair.fulls.wants(used | semi, few_fulls)) {
        unavoidable &= semi;
      } else {
        choices &= ~(rest & -rest);
      }
    }
    if (unavoidable.any()) return;
    // One of them must avoid this cell.
    const int cell = goal.first();
    for (std::uint64_t rest = choices; rest != 0; rest &= rest - 1) {
      const Set semi = pair.semis[std::countr_zero(rest)];
      if (semi.has(cell)) continue;
      choices &= ~(rest & -rest);
      if (std::ranges::none_of(made_, [&](const Set& full) { return full.within(used | semi); }))
        combine(found, pair, common & semi, used | semi, choices);
    }
  }

  // The AND rule through an empty cell, which becomes the first move.
  void join_through(int anchor, int middle, Set first, int end, Set second) {
    Set carrier = first | second | Set::only(middle);
    if (first.meets(second)) {
      if (!(first & second).within(network_->gains[middle])) return;
      carrier |= network_->capturing(middle, first & second);
    }
    if (!carrier.meets(cell_at(end))) offer(anchor, end, carrier, false);
  }

  void extend_from_cell(int anchor, int cell, Set carrier) {
    const Set self = Set::only(cell);
    linked_[anchor] |= self;
    const Set open = network_->empty - carrier - network_->liberties[anchor];
    for (int to : network_->reach[cell] & open) offer(anchor, to, carrier | self, false);
    for (const Bridge& bridge : bridges_[cell])
      if (open.has(bridge.to)) join_through(anchor, cell, carrier, bridge.to, bridge.carrier);
    for (int next = 0; next < network_->anchors(); ++next) {
      if (next == anchor) continue;
      for (const Set& second : fulls(next, cell))
        join_through(anchor, cell, carrier, end_of(next), second);
      if (anchor < 2) continue;
      const Pair& pair = pairs_[at(next, end_of(anchor))];
      for (const Set& second : pair.fulls)
        if (!second.meets(carrier | self)) offer(next, cell, carrier | second, true);
      for (const Set& second : pair.semis)
        if (!second.meets(carrier | self)) offer(next, cell, carrier | second, false);
    }
  }

  // The AND rule through a group. Going through a side as well would add much and prove little.
  void extend_from_group(int anchor, int group, Set carrier, bool full) {
    if (group < 2) return;
    for (int cell : linked_[group] - carrier - network_->liberties[anchor])
      for (const Set& second : fulls(group, cell))
        if (!second.meets(carrier)) offer(anchor, cell, carrier | second, full);
    if (!full) return;
    for (int next = 0; next < network_->anchors(); ++next)
      if (next != anchor && next != group)
        for (const Set& second : fulls(group, end_of(next)))
          if (!second.meets(carrier)) offer(anchor, end_of(next), carrier | second, true);
  }

  const Network<Set>* network_ = nullptr;
  Goal goal_ = Goal::full;
  bool reached_ = false;
  int cells_ = 0;
  int ends_ = 0;
  int combinations_ = 0;
  int size_ = 0;                           // of the carriers now being taken
  std::vector<std::vector<Found>> queue_;  // by size of carrier
  std::vector<Pair> pairs_;
  std::vector<Set> linked_;  // of each anchor: the cells that it has a full connection to
  std::vector<std::vector<Bridge>> bridges_;
  std::vector<Set> made_;  // by the OR rule from the latest semi-connection
  std::vector<Set> threats_;
  Set must_play_;
  Set carrier_;
};

}  // namespace hex
