#include "engines/tiered/spread.hpp"

#include <algorithm>

#include "core/engine.hpp"

namespace solver::tiered {
namespace {

// An update is a parent's address, then the code that one of its options gives it.
constexpr unsigned code_bits = 16;

class Spread {
 public:
  Spread(Share& share, std::size_t first_unfinished)
      : share_(share),
        ranking_(share.ranking),
        cells_(share.cells),
        worker_(share.worker),
        first_unfinished_(first_unfinished) {
    std::ranges::sort(share.edges, {}, &Share::Edge::option);
  }

  // While any position waits on another of the tier, values must go in order of length. After
  // that only the losses matter, and their order does not.
  void solve() {
    Word length = 0;
    while (worker_.exchange_sum(share_.waiting) > 0) {
      if (due_.empty()) due_.resize(share_.pending.size() / group);
      send_length(length);
      length = worker_.exchange_least(due_.empty() ? never : std::ranges::min(due_));
      if (length == never) return mark_draws();
    }
    send_losses(length);
  }

  void send_losses(Word least_length) {
    const Word least = code_of(Outcome::loss, least_length);
    for (const std::size_t block : share_.blocks) {
      share_.report_progress();
      const std::span<const Code> codes = cells_.block(share_.number, block);
      for (std::size_t offset = 0; offset < codes.size(); ++offset)
        if ((codes[offset] % 2 == 0) & (codes[offset] >= least)) queue(block, offset);
    }
    drain();
  }

 private:
  static constexpr std::size_t group = 64;
  static constexpr Code never = std::numeric_limits<Code>::max();

  void send_length(Word length) {
    for (const std::size_t block : share_.blocks) {
      const std::span<const Code> codes = cells_.block(share_.number, block);
      const std::size_t first_slot = share_.first_slots[block];
      for (std::size_t begin = 0; begin < std::size_t{1} << share_.tier.shift; begin += group) {
        Code& due = due_[(first_slot + begin) / group];
        if (due != length) continue;
        due = never;
        for (std::size_t offset = begin; offset < std::min(begin + group, codes.size()); ++offset) {
          if (codes[offset] <= draw_code || share_.pending[first_slot + offset] != 0) continue;
          const Code own = cost_in(codes[offset]);
          if (own > length) due = std::min(due, own);
          if (own == length) queue(block, offset);
        }
      }
    }
    drain();
  }

  void mark_draws() {
    if (share_.waiting > 0 && !ranking_.game().may_draw())
      throw Unsuitable("a position can repeat, or the un-moves miss a move");
    for (const std::size_t block : share_.blocks) {
      const std::span<Code> codes = cells_.block(share_.number, block);
      for (std::size_t offset = 0; offset < codes.size(); ++offset)
        if (share_.pending[share_.first_slots[block] + offset] != 0) codes[offset] = draw_code;
    }
  }

  void queue(std::size_t block, std::size_t offset) {
    const Address address = address_of(share_.tier.first_block + block, offset);
    const Code given = to_cell(one_move_before(cells_[address]));
    if (!ranking_.has_unmoves()) {
      for (const Share::Edge& edge :
           std::ranges::equal_range(share_.edges, address, {}, &Share::Edge::option))
        post(edge.parent, given);
      return;
    }
    indices_.push_back((Word{block} << share_.tier.shift) + offset);
    given_.push_back(given);
    if (indices_.size() == batch_positions) list_parents();
  }

  // A parent counts its distinct options, so it must hear of each win once.
  void list_parents() {
    const Code* given = given_.data();
    const Word tier = share_.number;
    ranking_.parents(tier, indices_, [&](solver_place place) {
      if (place.tier - tier > share_.tier.highest_parent - tier) [[unlikely]] {
        if (place.tier == SOLVER_END_OF_LIST) return post_distinct(*given++);
        if (place.tier < ranking_.tiers().size()) ranking_.fault("a parent is in the wrong tier");
      } else if (*given % 2 == 1) {
        if (place.tier >= first_unfinished_) return post(ranking_.address(place), *given);
      } else if (place.tier == tier) {
        return parents_.push_back(ranking_.address(place));
      }
      if (++skipped_ % round_words == 0) share_.report_progress();
    });
    indices_.clear();
    given_.clear();
  }

  void post_distinct(Code given) {
    keep_distinct(parents_);
    for (const Address parent : parents_) post(parent, given);
    parents_.clear();
  }

  void post(Address parent, Code given) {
    worker_.to(cells_.owner(parent)).push_back(parent << code_bits | given);
    if (++posted_ == round_words) [[unlikely]]
      round(true);
  }

  void drain() {
    if (!indices_.empty()) list_parents();
    while (round(false)) continue;
  }

  // Says whether any worker has more to send.
  bool round(bool more) {
    share_.report_progress();
    posted_ = 0;
    more = worker_.exchange_sum(more ? 1 : 0) > 0;
    for (unsigned sender = 0; sender < worker_.count(); ++sender)
      for (const Word update : worker_.from(sender)) {
        const Address address = update >> code_bits;
        const auto given = static_cast<Code>(update);
        if (share_.tier.holds(address)) {
          update_within_tier(address, given);
        } else {
          // An empty cell wraps round to the greatest.
          cells_[address] = std::min<Code>(cells_[address] - 1, given - 1) + 1;
        }
      }
    return more;
  }

  void update_within_tier(Address address, Code given) {
    const std::size_t slot = share_.slot(address);
    std::uint16_t& pending = share_.pending[slot];
    Code& cell = cells_[address];
    if (pending == 0) {
      if (!is_win(given)) return;
      if (!is_win(cell)) ranking_.fault("its un-moves give a parent that has no such move");
      if (cell <= given) return;
      cell = given;
    } else {
      cell = is_win(given) ? given : std::max(cell, given);
      pending = is_win(given) ? 0 : pending - 1;
      if (pending > 0) return;
      --share_.waiting;
    }
    if (!due_.empty()) due_[slot / group] = std::min<Code>(due_[slot / group], cost_in(cell));
  }

  Share& share_;
  const Ranking& ranking_;
  const Cells& cells_;
  Worker& worker_;
  std::size_t first_unfinished_;
  // For each group of slots, no more than the least length there that is still to be sent.
  std::vector<Code> due_;
  std::vector<Word> indices_;
  std::vector<Code> given_;
  std::vector<Address> parents_;
  std::size_t posted_ = 0;
  std::size_t skipped_ = 0;
};

}  // namespace

void spread_values(Share& share) { Spread(share, share.number).solve(); }

void spread_losses_again(Share& share, std::size_t first_unfinished) {
  Spread(share, first_unfinished).send_losses(0);
}

}  // namespace solver::tiered
