#pragma once

#include <limits>
#include <optional>

#include "kernels/class_layout.hpp"
#include "kernels/layouts.hpp"
#include "kernels/vector_loops.hpp"

namespace solver::kernels {

// A loss of length 2h is held as h + 1, and a win as its least losing option. So a loss is one
// more than its greatest option, and 0 stands for no option.
template <class Cell>
struct LossMatrices {
  const Classes& classes;
  // The table is square and symmetric, so a row is worked out only as far as the diagonal.
  bool mirrored;
  std::vector<Strip> strips;
  std::vector<Buffer<Cell>> cells;  // of each strip

  std::size_t strip_of(std::size_t column) const {
    return std::ranges::upper_bound(strips, column, {}, &Strip::end) - strips.begin();
  }
  Cell* run(std::size_t strip, Classes::Member row) const {
    return cells[strip].data() + strips[strip].cell_of(row);
  }
};

// Works out one strip, a row at a time, after the strip to its left has done that row.
//
// It makes every move that starts or ends at one of its own wins. So it reads the finished losses
// of strips to its left, and leaves in each unfinished loss to its right the greatest option so
// far. When mirrored, a cell beyond the diagonal gathers those options for its mirror image.
template <class Cell>
class StripSolver {
 public:
  StripSolver(const LossMatrices<Cell>& table, std::size_t index, Budget& budget)
      : table_(table),
        classes_(table.classes),
        index_(index),
        strip_(table.strips[index]),
        moves_(classes_, strip_, budget),
        wins_(budget, cost_table_name, strip_.slots + StripMoves::spare_slots),
        live_mask_(budget, cost_table_name, strip_.slots),
        live_columns_(strip_.blocks.size()),
        live_bytes_(strip_.blocks.size()),
        live_end_(strip_.first) {
    // The first strip has no neighbour that writes to its unfinished losses.
    if (index > 0) own_longest_.emplace(budget, cost_table_name, strip_.cells);
    longest_ = index > 0 ? own_longest_->data() : table.cells[0].data();
  }

  void solve_row(const Heaps& heaps, std::size_t row) {
    widen_to(table_.mirrored ? std::min(strip_.end, row + 1) : strip_.end);
    hear_earlier_rows(heaps, row);
    const Classes::Member member = classes_.row_members[row];
    for (std::size_t left = 0; left < index_; ++left) hear_strip(left, member);
    finish_losses(row, member);
    if (live_end_ < strip_.end) {
      const Run mask{wins_.data(), live_mask_.data(), strip_.slots * sizeof(Cell)};
      loops_.lower({&mask, 1});
    }
    tell_strip(index_, member, live_columns_[member.value]);
    for (std::size_t right = index_ + 1; right < table_.strips.size(); ++right)
      tell_strip(right, member, 0);
    if (table_.mirrored && row < strip_.end) mirror(member);
    tell_later_rows(heaps, row);
  }

 private:
  using Column = StripMoves::Column;
  static constexpr Cell unreached = std::numeric_limits<Cell>::max();

  static void lower_slots(Cell* wins, const std::uint16_t* slots, std::size_t count, Cell loss) {
    for (const std::uint16_t* end = slots + count; slots < end; slots += StripMoves::group) {
#pragma GCC unroll 4
      for (std::size_t at = 0; at < StripMoves::group; ++at) {
        Cell& win = wins[slots[at]];
        win = std::min<unsigned>(+win, loss);
      }
    }
  }

  static Cell greatest_slot(const Cell* wins, const std::uint16_t* slots, std::size_t count,
                            unsigned greatest) {
    for (const std::uint16_t* end = slots + count; slots < end; slots += StripMoves::group) {
      const unsigned low = std::max<unsigned>(+wins[slots[0]], +wins[slots[1]]);
      const unsigned high = std::max<unsigned>(+wins[slots[2]], +wins[slots[3]]);
      greatest = std::max(greatest, std::max(low, high));
    }
    return static_cast<Cell>(greatest);
  }

  std::size_t live_parents(const Column& entry) const {
    return classes_.takes_within[live_end_ - 1 - entry.column] - entry.parents_below;
  }
  const Column* columns_of(std::size_t strip, std::uint32_t value) const {
    return moves_.of_class(value) + table_.strips[strip].blocks[value].first_rank;
  }
  // Whether some take is as long as the gap between two strips.
  bool in_reach(std::size_t left, std::size_t right) const {
    return table_.strips[left].end + classes_.takes.back() > table_.strips[right].first;
  }

  void widen_to(std::size_t end) {
    for (; live_end_ < end; ++live_end_) {
      const Classes::Member column = classes_.column_members[live_end_];
      live_mask_[strip_.slot_of(column)] = unreached;
      live_bytes_[column.value] = round_up(++live_columns_[column.value] * sizeof(Cell), run_bytes);
    }
  }

  void hear_earlier_rows(const Heaps& heaps, std::size_t row) {
    std::fill_n(wins_.data(), strip_.slots, unreached);
    Run* next = runs_for(heaps);
    classes_.rows.for_each_option(heaps, row, classes_.takes, [&](std::size_t option, auto) {
      const Classes::Member member = classes_.row_members[option];
      *next++ = {&wins_[strip_.blocks[member.value].first_slot], table_.run(index_, member),
                 live_bytes_[member.value]};
    });
    loops_.lower({runs_.data(), next});
  }

  void tell_later_rows(const Heaps& heaps, std::size_t row) {
    Run* next = runs_for(heaps);
    classes_.rows.for_each_parent(heaps, row, classes_.takes, [&](std::size_t parent) {
      const Classes::Member member = classes_.row_members[parent];
      *next++ = {longest_ + strip_.cell_of(member), &wins_[strip_.blocks[member.value].first_slot],
                 live_bytes_[member.value]};
    });
    loops_.raise({runs_.data(), next});
  }

  Run* runs_for(const Heaps& heaps) {
    runs_.resize(heaps.size() * classes_.takes.size());
    return runs_.data();
  }

  void hear_strip(std::size_t left, Classes::Member row) {
    if (!in_reach(left, index_)) return;
    const Cell* losses = table_.run(left, row);
    const Column* columns = columns_of(left, row.value);
    const std::size_t count = table_.strips[left].blocks[row.value].columns;
    for (std::size_t at = 0; at < count; ++at)
      lower_slots(wins_.data(), columns[at].parents, live_parents(columns[at]), losses[at]);
  }

  void tell_strip(std::size_t right, Classes::Member row, std::size_t first) {
    if (!in_reach(index_, right)) return;
    Cell* losses = table_.run(right, row);
    const Column* columns = columns_of(right, row.value);
    const std::size_t count = table_.strips[right].blocks[row.value].columns;
    for (std::size_t at = first; at < count; ++at) {
      const Column& entry = columns[at];
      const std::size_t live =
          entry.takes_to_strip - classes_.takes_within[entry.column - live_end_];
      losses[at] = greatest_slot(wins_.data(), entry.options, live, losses[at]);
    }
  }

  void finish_losses(std::size_t row, Classes::Member member) {
    Cell* losses = table_.run(index_, member);
    Cell* longest = longest_ + strip_.cell_of(member);
    const Column* columns = columns_of(index_, member.value);
    const std::size_t count = live_columns_[member.value];
    if (table_.mirrored) hear_mirror_images(row, member, longest);
    for (std::size_t at = 0; at < count; ++at) {
      const Column& entry = columns[at];
      const Cell known = std::max(losses[at], longest[at]);
      const Cell greatest = greatest_slot(wins_.data(), entry.options, entry.options_within, known);
      if (greatest == unreached) throw CellOverflow();
      losses[at] = greatest + 1;
      lower_slots(wins_.data(), entry.parents, live_parents(entry), greatest + 1);
    }
  }

  void hear_mirror_images(std::size_t row, Classes::Member member, Cell* longest) const {
    const std::size_t diagonal = table_.strip_of(row);
    const Strip& holder = table_.strips[diagonal];
    const std::size_t stride = holder.blocks[member.value].stride;
    const Cell* images =
        table_.run(diagonal, {member.value, strip_.blocks[member.value].first_rank}) +
        holder.lane_of(member);
    const std::size_t count = live_columns_[member.value];
    for (std::size_t at = 0; at < count; ++at)
      longest[at] = std::max(+longest[at], +images[at * stride]);
  }

  // Copies the finished row to the column of the same number.
  void mirror(Classes::Member member) const {
    const std::size_t stride = strip_.blocks[member.value].stride;
    Cell* images = table_.run(index_, {member.value, 0}) + strip_.lane_of(member);
    for (std::size_t left = 0; left <= index_; ++left) {
      const Strip::Block block = table_.strips[left].blocks[member.value];
      const Cell* losses = table_.run(left, member);
      const std::size_t count = std::min(block.columns, member.rank - block.first_rank);
      for (std::size_t at = 0; at < count; ++at)
        images[(block.first_rank + at) * stride] = losses[at];
    }
  }

  const LossMatrices<Cell>& table_;
  const Classes& classes_;
  const CellLoops& loops_ = vector_loops().cells(sizeof(Cell));
  std::size_t index_;
  const Strip& strip_;
  StripMoves moves_;
  Buffer<Cell> wins_;
  // Live columns are those that the row has: all, or those up to the diagonal.
  Buffer<Cell> live_mask_;
  std::vector<std::uint32_t> live_columns_;
  std::vector<std::uint32_t> live_bytes_;
  std::size_t live_end_;
  // For each loss, its greatest option in an earlier row.
  std::optional<Buffer<Cell>> own_longest_;
  Cell* longest_;
  std::vector<Run> runs_;
};

}  // namespace solver::kernels
