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
  unsent_.push_back(((Word{block} << share_.tier.shift) + offset) << update_shift | given);
  while (unsent_.size() > round_words) send_batch();
}

void Sender::finish() {
  do {
    while (!unsent_.empty()) send_batch();
  } while (round(false));
}

// One position may have millions of parents. Batches of those stay small, which leaves the rest for
// idle workers to take.
void Sender::send_batch() {
  constexpr std::size_t records_a_batch = 4096;
  const std::size_t size = std::min(batch_size_, unsent_.size());
  for (const Word item : std::span(unsent_).last(size)) {
    const auto given = static_cast<Code>(item);
    Queue& queue = is_win(given) ? losses_ : wins_;
    queue.indices.push_back(item >> update_shift);
    queue.given.push_back(given);
  }
  unsent_.resize(unsent_.size() - size);
  const std::size_t before = listed_;
  send_wins();
  send_losses();
  batch_size_ = std::clamp<std::size_t>(size * records_a_batch / (listed_ - before), 1,
                                        std::min(2 * batch_size_, batch_positions));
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

// A round ends by the clock, so that a slow worker does not keep a quick one waiting.
void Sender::count_work(std::size_t records) {
  if (records == 0) return;
  listed_ += records;
  if (listed_ - listed_at_round_ >= round_words || std::chrono::steady_clock::now() >= round_ends_)
    round(true);
}

// Says whether any worker has more to send.
bool Sender::round(bool more) {
  share_.report_progress();
  Worker& worker = share_.worker;
  const std::span<const Word> notes = worker.exchange(more ? 1 + unsent_.size() : 0);
  listed_at_round_ = listed_;
  round_ends_ = std::chrono::steady_clock::now() + worker.count() * std::chrono::microseconds(250);
  for (unsigned sender = 0; sender < worker.count(); ++sender) apply_(worker.from(sender));
  const Word most = std::ranges::max(notes);
  if (most > 1 && std::ranges::min(notes) == 0) share_out(notes);
  return most > 0;
}

// Idle workers are paired with those that have positions to spare, and take every other one.
void Sender::share_out(std::span<const Word> notes) {
  Worker& worker = share_.worker;
  std::vector<unsigned> idle;
  std::size_t givers_before = 0;
  for (unsigned other = 0; other < notes.size(); ++other) {
    if (notes[other] == 0) idle.push_back(other);
    if (notes[other] > 1 && other < worker.index()) ++givers_before;
  }
  if (!unsent_.empty() && givers_before < idle.size()) {
    std::vector<Word> kept;
    for (std::size_t i = 0; i < unsent_.size(); ++i)
      (i % 2 == 0 ? worker.to(idle[givers_before]) : kept).push_back(unsent_[i]);
    unsent_ = std::move(kept);
  }
  worker.exchange_sum();
  for (unsigned giver = 0; giver < worker.count(); ++giver)
    unsent_.insert(unsent_.end(), worker.from(giver).begin(), worker.from(giver).end());
}

}  // namespace solver::tiered
