#include "engines/tiered/sweep.hpp"

#include "engines/tiered/scan.hpp"
#include "engines/tiered/spread.hpp"

namespace solver::tiered {
namespace {

bool marks_parents(const Ranking& ranking, Quantity wanted) {
  return wanted != Quantity::grundy && ranking.has_unmoves();
}

// The highest tier that is written to while this one is solved.
std::size_t highest_open(const Ranking& ranking, Quantity wanted, std::size_t tier) {
  return marks_parents(ranking, wanted) ? ranking.tiers()[tier].highest_parent : tier;
}

void sweep_own_blocks(Cells& cells, Worker& worker, Quantity wanted, Budget& budget,
                      Archive* archive) {
  const Ranking& ranking = cells.ranking();
  const std::vector<Tier>& tiers = ranking.tiers();
  const std::size_t first = archive != nullptr ? archive->finished() : 0;
  if (first == tiers.size()) return;
  const std::size_t marked = archive != nullptr ? archive->marked() : 0;
  std::size_t closed = tiers[first].lowest_next;
  std::size_t opened = closed;
  for (std::size_t tier = closed; tier < tiers.size(); ++tier) {
    if (archive != nullptr)
      while (closed < tiers[tier].lowest_next) cells.close(worker, closed++);
    for (; opened <= highest_open(ranking, wanted, tier); ++opened) {
      cells.open(worker, opened);
      if (marked > 0 && opened >= first && opened <= tiers[marked - 1].highest_parent)
        archive->restore_marks(cells, worker, opened);
    }
    Share share(cells, worker, tier, budget,
                static_cast<double>(tiers[tier].first_block) / ranking.blocks());
    if (tier < first) {
      archive->restore(cells, worker, tier);
      if (marks_parents(ranking, wanted) && tier >= marked) spread_losses_again(share, first);
    } else {
      scan_options(share, wanted);
      if (wanted != Quantity::grundy) spread_values(share);
      if (archive != nullptr) archive->keep(cells, worker, tier);
      if (archive != nullptr && highest_open(ranking, wanted, tier) > tier)
        archive->keep_marks_if_due(cells, worker, tier + 1);
    }
    worker.exchange_sum();  // no thread may read the tier until all have finished it
  }
}

}  // namespace

void sweep(Cells& cells, Team& team, Quantity wanted, Budget& budget, Archive* archive) {
  // Each thread has a round's words to send, those that it received, and what it has listed.
  const Reservation rounds(budget, "the threads' messages",
                           5.0 * round_words * sizeof(Word) * (team.threads() - 1));
  team.run([&](Worker& worker) { sweep_own_blocks(cells, worker, wanted, budget, archive); });
}

double sweep_bytes(const Ranking& ranking, Quantity wanted, bool archived) {
  const std::vector<Tier>& tiers = ranking.tiers();
  std::vector<Word> below{0};
  for (const Tier& tier : tiers) below.push_back(below.back() + tier.size);
  Word most = 0;
  for (std::size_t tier = 0; tier < tiers.size(); ++tier) {
    const Word open = below[highest_open(ranking, wanted, tier) + 1] -
                      below[archived ? tiers[tier].lowest_next : 0];
    most = std::max(most, open + tiers[tier].size);  // the tier has counters too
  }
  return static_cast<double>(most * sizeof(Code));
}

unsigned useful_threads(Word places, const Budget& budget) {
  constexpr Word places_each = 1 << 14;
  constexpr Word bytes_each = 4 << 20;
  return std::max<Word>(1, std::min({Word{budget.threads()}, places / places_each,
                                     budget.memory_left() / bytes_each}));
}

}  // namespace solver::tiered
