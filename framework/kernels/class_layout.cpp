#include "kernels/class_layout.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "core/errors.hpp"
#include "kernels/layouts.hpp"
#include "kernels/vector_loops.hpp"

namespace solver::kernels {
namespace {

// A row of wins should stay in the first-level cache, and a slot's number must fit 16 bits.
constexpr std::size_t widest_strip = 16384;
constexpr std::size_t most_slots = 65000;

// In half a square table, the work to the right of a column shrinks as this power of the distance.
constexpr double mirrored_taper = 2.3;

// The takes that lead from `column` into the strip, and those that lead from the strip to it.
std::pair<Takes, Takes> takes_touching(const Classes& classes, const Strip& strip,
                                       std::size_t column) {
  const auto below = [&](std::size_t high, std::size_t low) -> std::size_t {
    return high > low ? classes.takes_within[high - low - 1] : 0;
  };
  const auto range = [&](std::size_t from, std::size_t to) {
    return classes.takes.subspan(from, to - from);
  };
  return {range(below(column + 1, strip.end), below(column + 1, strip.first)),
          range(below(strip.first, column), below(strip.end, column))};
}

std::size_t count_listed_slots(const Classes& classes, const Strip& strip) {
  std::size_t count = 0;
  for (std::size_t column = 0; column < classes.column_members.size(); ++column) {
    const auto [down, up] = takes_touching(classes, strip, column);
    count += round_up(down.size(), StripMoves::group) + round_up(up.size(), StripMoves::group);
  }
  return count;
}

}  // namespace

Classes::Classes(const Heaps& heaps, Takes all_takes, Budget& budget)
    : takes(all_takes),
      grundy(takes, heaps.front(), budget),
      rows(Heaps(heaps.begin(), heaps.end() - 1), budget),
      row_members(budget, cost_table_name, rows.size()),
      column_members(budget, cost_table_name, heaps.back() + 1),
      rows_in_class(std::bit_ceil(std::ranges::max(grundy.values()) + 1)),
      takes_within(budget, cost_table_name, heaps.back() + 1) {
  Pacer pacer(budget, cost_table_task);
  Heaps row_heaps = rows.first();
  for (Member& row : row_members) {
    for (const std::uint64_t heap : row_heaps) row.value ^= grundy[heap];
    row.rank = static_cast<std::uint32_t>(rows_in_class[row.value]++);
    if (rows_in_class[row.value] >> 32 != 0) throw LimitError("the table has too many rows");
    rows.advance(row_heaps);
    pacer.step();
  }
  std::vector<std::uint32_t> columns_in_class(rows_in_class.size());
  for (std::size_t column = 0; column < column_members.size(); ++column) {
    column_members[column] = {grundy[column], columns_in_class[grundy[column]]++};
    takes_within[column] = static_cast<std::uint32_t>(takes_up_to(takes, column).size());
  }
}

std::size_t strip_count(double columns, bool mirrored, unsigned threads) {
  // Half a table has strips of unequal height, and the last is far wider than the rest.
  const double per_thread = mirrored ? 2 : 1;
  const double narrowest = mirrored ? 256 : 96;
  const double busy = threads == 1 ? 1 : std::min(per_thread * threads, columns / narrowest);
  const double cached = std::ceil(per_thread * columns / widest_strip / threads) * threads;
  return static_cast<std::size_t>(std::max({1.0, busy, columns > widest_strip ? cached : 1}));
}

std::vector<Strip> cut_strips(const Classes& classes, bool mirrored, std::size_t cell_bytes,
                              unsigned threads) {
  const std::size_t columns = classes.column_members.size();
  const auto lanes = static_cast<std::uint32_t>(run_bytes / cell_bytes);
  const std::size_t count = strip_count(static_cast<double>(columns), mirrored, threads);
  std::vector<Strip> strips;
  std::vector<std::uint32_t> ranks(classes.rows_in_class.size());
  for (std::size_t cut = 1, column = 0; column < columns;) {
    const double left = 1 - static_cast<double>(cut) / static_cast<double>(count);
    const double share = 1 - std::pow(left, mirrored ? 1 / mirrored_taper : 1);
    const auto goal = static_cast<std::size_t>(share * static_cast<double>(columns));
    Strip strip{.first = column, .blocks = std::vector<Strip::Block>(ranks.size())};
    for (std::size_t slots = 0;
         column < goal && column - strip.first < widest_strip && slots < most_slots; ++column)
      if (strip.blocks[classes.grundy[column]].columns++ % lanes == 0) slots += lanes;
    strip.end = column;
    if (column >= goal) ++cut;
    for (std::size_t value = 0; value < ranks.size(); ++value) {
      Strip::Block& block = strip.blocks[value];
      block = {ranks[value], block.columns,
               static_cast<std::uint32_t>(round_up(block.columns, lanes)),
               static_cast<std::uint32_t>(strip.slots), strip.cells};
      ranks[value] += block.columns;
      strip.slots += block.stride;
      strip.cells += block.stride * classes.rows_in_class[value];
    }
    if (strip.end > strip.first) strips.push_back(std::move(strip));
  }
  return strips;
}

StripMoves::StripMoves(const Classes& classes, const Strip& strip, Budget& budget)
    : starts_(classes.rows_in_class.size() + 1),
      columns_(budget, cost_table_name, classes.column_members.size()),
      slots_(budget, cost_table_name, count_listed_slots(classes, strip)) {
  for (const Classes::Member member : classes.column_members) ++starts_[member.value + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (std::uint32_t column = 0; column < columns_.size(); ++column) {
    const Classes::Member member = classes.column_members[column];
    columns_[starts_[member.value] + member.rank].column = column;
  }
  std::vector<std::uint16_t> slot_at(strip.end - strip.first);
  for (std::size_t column = strip.first; column < strip.end; ++column)
    slot_at[column - strip.first] = strip.slot_of(classes.column_members[column]);

  std::uint16_t* next = slots_.data();
  Pacer pacer(budget, cost_table_task);
  for (Column& entry : columns_) {
    const auto [down, up] = takes_touching(classes, strip, entry.column);
    const std::size_t place = entry.column - strip.first;
    entry.parents_below = up.data() - classes.takes.data();
    entry.takes_to_strip = down.data() + down.size() - classes.takes.data();
    entry.options_within = down.size();
    entry.options = next;
    for (std::size_t at = down.size(); at-- > 0;) *next++ = slot_at[place - down[at]];
    for (std::size_t at = down.size(); at % group != 0; ++at) *next++ = strip.slots + group;
    entry.parents = next;
    for (const std::uint64_t take : up) *next++ = slot_at[place + take];
    for (std::size_t at = up.size(); at % group != 0; ++at) *next++ = strip.slots + at % group;
    pacer.step();
  }
}

}  // namespace solver::kernels
