#include "engines/tiered/sender.hpp"

#include <algorithm>

namespace solver::tiered {

Sender::Sender(Share& share, std::size_t first_unfinished, Apply apply)
    : share_(share),
      ranking_(share.ranking),
      first_unfinished_(first_unfinished),
      apply_(std::move(apply)) {
  std::ranges::sort(share.edges, {}, &Share::Edge::option);
}

void Sender::add(std::size_t block, std::size_t offset) {
  const Address address = address_of(share_.tier.first_block + block, offset);
  const Code code = share_.cells[address];
  const Code given = to_cell(one_move_before(code));
  if (!ranking_.has_unmoves()) {
    const auto edges = std::ranges::equal_range(share_.edges, address, {}, &Share::Edge::option);
    for (const Share::Edge& edge : edges) post(edge.parent, given);
    return count_work(edges.size());
  }
  Queue& queue = is_win(code) ? wins_ : losses_;
  queue.indices.push_back((Word{block} << share_.tier.shift) + offset);
  queue.given.push_back(given);
  if (queue.indices.size() == batch_positions) is_win(code) ? send_wins() : send_losses();
}

void Sender::finish() {
  send_wins();
  send_losses();
  while (round(false)) continue;
}

// A parent that is in no open tier must be above them all.
void Sender::check_beyond(solver_place parent) const {
  if (parent.tier < ranking_.tiers().size()) ranking_.fault("a parent is in the wrong tier");
}

// A parent counts its distinct options, so it must hear of each win once.
void Sender::send_wins() {
  if (wins_.indices.empty()) return;
  const Code* given = wins_.given.data();
  std::size_t kept = 0;
  ranking_.parents(share_.number, wins_.indices, [&](std::span<const solver_place> places) {
    const Word tier = share_.number;
    const Word higher = share_.tier.highest_parent - tier;
    parents_.resize(std::max(parents_.size(), kept + places.size()));
    Address* next = parents_.data() + kept;
    for (const solver_place place : places) {
      if (place.tier - tier <= higher) {
        *next = ranking_.address(place);
        next += place.tier == tier ? 1 : 0;  // a branch here could not be predicted
      } else if (place.tier == SOLVER_END_OF_LIST) {
        for (const Address parent : keep_distinct({parents_.data(), next})) post(parent, *given);
        next = parents_.data();
        ++given;
      } else {
        check_beyond(place);
      }
    }
    kept = next - parents_.data();
    count_work(places.size());
  });
  wins_.indices.clear();
  wins_.given.clear();
}

void Sender::send_losses() {
  if (losses_.indices.empty()) return;
  const Code* given = losses_.given.data();
  ranking_.parents(share_.number, losses_.indices, [&](std::span<const solver_place> places) {
    const Word tier = share_.number;
    const Word higher = share_.tier.highest_parent - tier;
    const Word first = first_unfinished_;
    for (const solver_place place : places) {
      if (place.tier - tier <= higher) {
        if (place.tier >= first) post(ranking_.address(place), *given);
      } else if (place.tier == SOLVER_END_OF_LIST) {
        ++given;
      } else {
        check_beyond(place);
      }
    }
    count_work(places.size());
  });
  losses_.indices.clear();
  losses_.given.clear();
}

// Rounds are measured in records listed, not updates sent, so that all workers end one together.
void Sender::count_work(std::size_t records) {
  if ((work_ += records) >= round_words) round(true);
}

// Says whether any worker has more to send.
bool Sender::round(bool more) {
  share_.report_progress();
  work_ = 0;
  Worker& worker = share_.worker;
  more = worker.exchange_sum(more ? 1 : 0) > 0;
  for (unsigned sender = 0; sender < worker.count(); ++sender) apply_(worker.from(sender));
  return more;
}

}  // namespace solver::tiered
