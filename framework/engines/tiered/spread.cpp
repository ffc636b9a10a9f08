#include "engines/tiered/spread.hpp"

#include <algorithm>

#include "core/engine.hpp"
#include "engines/tiered/sender.hpp"

namespace solver::tiered {
namespace {

class Spread {
 public:
  Spread(Share& share, std::size_t first_unfinished)
      : share_(share),
        ranking_(share.ranking),
        cells_(share.cells),
        worker_(share.worker),
        sender_(share, first_unfinished,
                [this](std::span<const Word> updates) { apply(updates); }) {}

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
        if (codes[offset] % 2 == 0 && codes[offset] >= least) sender_.add(block, offset);
    }
    sender_.finish();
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
          if (own == length) sender_.add(block, offset);
        }
      }
    }
    sender_.finish();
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

  void apply(std::span<const Word> updates) {
    const Tier tier = share_.tier;
    cells_.for_each_cell(updates, update_shift, [&](Word update, Code& cell) {
      const auto given = static_cast<Code>(update);
      if (tier.holds(update >> update_shift)) {
        update_within_tier(share_.slot(update >> update_shift), cell, given);
      } else {
        cell =
            std::min<Code>(cell - 1, given - 1) + 1;  // an empty cell wraps round to the greatest
      }
    });
  }

  void update_within_tier(std::size_t slot, Code& cell, Code given) {
    std::uint16_t& pending = share_.pending[slot];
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
  Sender sender_;
  // For each group of slots, no more than the least length there that is still to be sent.
  std::vector<Code> due_;
};

}  // namespace

void spread_values(Share& share) { Spread(share, share.number).solve(); }

void spread_losses_again(Share& share, std::size_t first_unfinished) {
  Spread(share, first_unfinished).send_losses(0);
}

}  // namespace solver::tiered
