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
  if (ranking_.has_some_parents() && share_.worker.count() > 1) share_long_lists();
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
    return true;
  });
  wins_.indices.clear();
  wins_.given.clear();
}

// One loss may have millions of parents. Its owner leaves such a list for several workers to share,
// or the rest would stand idle.
void Sender::send_losses() {
  constexpr std::size_t long_list = 4096;
  const bool can_share = ranking_.has_some_parents() && share_.worker.count() > 1;
  for (std::size_t done = 0; done < losses_.indices.size();) {
    const Code* given = &losses_.given[done];
    std::size_t unended = 0;
    ranking_.parents(share_.number, std::span(losses_.indices).subspan(done),
                     [&](std::span<const solver_place> places) {
                       const Code* before = given;
                       post_losses(places, given);
                       unended = given == before ? unended + places.size() : 0;
                       return !can_share || unended < long_list;
                     });
    done = given - losses_.given.data();
    if (done == losses_.indices.size()) break;
    long_lists_.indices.push_back(losses_.indices[done]);
    long_lists_.given.push_back(losses_.given[done++]);
  }
  losses_.indices.clear();
  losses_.given.clear();
}

// Steps `given` on at the end of each list.
void Sender::post_losses(std::span<const solver_place> parents, const Code*& given) {
  const Word tier = share_.number;
  const Word higher = share_.tier.highest_parent - tier;
  const Word first = first_unfinished_;
  for (const solver_place place : parents) {
    if (place.tier - tier <= higher) {
      if (place.tier >= first) post(ranking_.address(place), *given);
    } else if (place.tier == SOLVER_END_OF_LIST) {
      ++given;
    } else {
      check_beyond(place);
    }
  }
  count_work(parents.size());
}

// Each helper runs through a whole list but ranks only its part, so a few helpers are the most that
// pay. The start of the list is sent twice, which does no harm for a loss.
void Sender::share_long_lists() {
  Worker& worker = share_.worker;
  const unsigned helpers = std::min(worker.count(), 8U);
  for (std::size_t i = 0; i < long_lists_.indices.size(); ++i)
    for (unsigned part = 0; part < helpers; ++part) {
      std::vector<Word>& words = worker.to((worker.index() + part) % worker.count());
      words.insert(words.end(), {long_lists_.indices[i], long_lists_.given[i], part});
    }
  const Word lists = worker.exchange_sum(long_lists_.indices.size());
  long_lists_ = {};
  if (lists == 0) return;
  std::vector<Word> tasks;
  for (unsigned owner = 0; owner < worker.count(); ++owner)
    tasks.insert(tasks.end(), worker.from(owner).begin(), worker.from(owner).end());
  for (std::size_t task = 0; task < tasks.size(); task += 3) {
    const auto code = static_cast<Code>(tasks[task + 1]);
    const Code* given = &code;
    ranking_.some_parents({share_.number, tasks[task]}, tasks[task + 2], helpers,
                          [&](std::span<const solver_place> places) {
                            post_losses(places, given);
                            return true;
                          });
  }
  while (round(false)) continue;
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
