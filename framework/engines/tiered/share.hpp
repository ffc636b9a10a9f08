#pragma once

#include "engines/tiered/cells.hpp"

namespace solver::tiered {

// About how many words a worker sends in a round: enough to dwarf the round's latency.
inline constexpr std::size_t round_words = std::size_t{1} << 15;
// How many positions one call to the plugin covers.
inline constexpr std::size_t batch_positions = 128;

// One worker's part of the tier that is being solved.
struct Share {
  struct Edge {
    Address option;
    Address parent;
  };

  Share(Cells& cells, Worker& worker, std::size_t number, Budget& budget, double fraction)
      : cells(cells),
        ranking(cells.ranking()),
        worker(worker),
        number(number),
        tier(ranking.tiers()[number]),
        blocks(cells.blocks_owned(worker, number)),
        budget(budget),
        fraction(fraction),
        memory(budget, "solving a tier", 2.1 * static_cast<double>(blocks.size() << tier.shift)),
        pending(blocks.size() << tier.shift),
        first_slots(tier.blocks) {
    for (std::size_t own = 0; own < blocks.size(); ++own)
      first_slots[blocks[own]] = own << tier.shift;
  }

  // This worker's cells of the tier are numbered in order.
  std::size_t slot(Address address) const {
    return first_slots[block_of(address) - tier.first_block] + offset_of(address);
  }
  void report_progress() const { budget.progress("solving tiers", fraction); }

  Cells& cells;
  const Ranking& ranking;
  Worker& worker;
  std::size_t number;
  const Tier& tier;
  std::vector<std::size_t> blocks;
  Budget& budget;
  double fraction;
  Reservation memory;

  // By slot: how many options are not yet known to be wins, for a position with none that is known
  // to be a loss. Its cell holds the longest loss so far.
  std::vector<std::uint16_t> pending;
  Word waiting = 0;  // how many of those are not 0
  // Without un-moves: the moves within the tier that lead to this worker's positions.
  std::vector<Edge> edges;
  std::vector<std::size_t> first_slots;
};

}  // namespace solver::tiered
