// The lengths of several heaps in normal play. Only a move that starts or ends at a loss can
// change a length, and only losses are stored.
#include <cmath>

#include "kernels/layouts.hpp"
#include "kernels/pipeline.hpp"
#include "kernels/strip_solver.hpp"

namespace solver::kernels {
namespace {

template <class Cell>
class ClassLengths final : public CostTable {
 public:
  ClassLengths(std::shared_ptr<const Classes> classes, bool mirrored, Budget& budget)
      : classes_(std::move(classes)),
        table_{*classes_, mirrored,
               cut_strips(*classes_, mirrored, sizeof(Cell), budget.threads())} {
    heap_count_ = classes_->rows.first().size() + 1;
    Pipeline pipeline(std::min<std::size_t>(budget.threads(), table_.strips.size()));
    refuse_if_too_large(pipeline.threads(), budget);
    for (const Strip& strip : table_.strips) {
      table_.cells.emplace_back(budget, cost_table_name, strip.cells);
      budget.check();
    }
    pipeline.run([&](unsigned thread) {
      for (std::size_t index = thread; index < table_.strips.size(); index += pipeline.threads())
        solve_strip(index, pipeline, thread, budget);
    });
  }

 private:
  void refuse_if_too_large(unsigned threads, Budget& budget) const {
    double cells = 0;
    double largest = 0;
    for (const Strip& strip : table_.strips) {
      cells += static_cast<double>(strip.cells);
      if (strip.first > 0) largest = std::max(largest, static_cast<double>(strip.cells));
    }
    const auto copies =
        static_cast<double>(std::min<std::size_t>(threads, table_.strips.size() - 1));
    const Reservation trial(budget, cost_table_name, (cells + copies * largest) * sizeof(Cell));
  }

  void solve_strip(std::size_t index, Pipeline& pipeline, unsigned thread, Budget& budget) const {
    const Rows& rows = classes_->rows;
    StripSolver<Cell> solver(table_, index, budget);
    Pacer pacer(budget, cost_table_task);
    const std::size_t first_row = table_.mirrored ? table_.strips[index].first : 0;
    const std::size_t work = 1 + table_.strips[index].slots * classes_->takes.size() / 4096;
    const auto steps = static_cast<double>(table_.strips.size() * rows.size());
    // Trailing at a distance keeps two threads off each other's cache lines.
    const std::size_t distance = std::min(rows.size() / 256, 4096 / work);
    std::uint64_t ready = 0;
    Heaps heaps = rows.first();
    heaps[0] = first_row;
    for (std::size_t row = first_row; row < rows.size(); ++row, rows.advance(heaps)) {
      const std::uint64_t step = index * rows.size() + row + 1;
      if (index > 0 && ready < step - rows.size())
        ready = pipeline.await(pipeline.before(thread),
                               std::min(step - rows.size() + distance, index * rows.size()));
      solver.solve_row(heaps, row);
      pipeline.publish(thread, step);
      pacer.step(work, thread == 0 ? static_cast<double>(step) / steps : -1);
    }
  }

  std::uint64_t length_of_loss(Classes::Member row, std::size_t column) const {
    const std::size_t strip = table_.strip_of(column);
    const std::size_t lane = table_.strips[strip].lane_of(classes_->column_members[column]);
    return 2 * (std::uint64_t{table_.run(strip, row)[lane]} - 1);
  }

  Rating rate_sorted(const Heaps& heaps) const override {
    const Heaps row_heaps(heaps.begin(), heaps.end() - 1);
    const std::size_t row = classes_->rows.number(row_heaps);
    const std::size_t column = heaps.back();
    const Classes::Member member = classes_->row_members[row];
    const SubtractionGrundy& grundy = classes_->grundy;
    if (member.value == grundy[column]) return {false, length_of_loss(member, column)};
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (const std::uint64_t take : takes_up_to(classes_->takes, column))
      if (member.value == grundy[column - take])
        least = std::min(least, length_of_loss(member, column - take));
    classes_->rows.for_each_option(row_heaps, row, classes_->takes, [&](std::size_t option, auto) {
      const Classes::Member other = classes_->row_members[option];
      if (other.value == grundy[column]) least = std::min(least, length_of_loss(other, column));
    });
    return {true, least + 1};
  }

  std::shared_ptr<const Classes> classes_;
  LossMatrices<Cell> table_;
};

}  // namespace

Effort classes_effort(const Heaps& heaps, bool mirrored, const Census& census, unsigned threads) {
  const Heaps others(heaps.begin(), heaps.end() - 1);
  const double rows = Rows::estimate_size(others);
  const auto largest = static_cast<double>(heaps.front());
  const double columns = (mirrored ? largest : static_cast<double>(heaps.back())) + 1;
  const auto strips = static_cast<double>(strip_count(columns, mirrored, threads));
  const double workers = std::min<double>(threads, strips);
  const double losses_a_row = columns * census.share_of_equal_pairs(largest);
  const double cells = rows * (losses_a_row + strips * run_bytes / 2);
  const double listed = 2 * columns * census.mean_takes(columns);
  double between_rows = 0;
  for (const std::uint64_t heap : others)
    between_rows += 2 * census.mean_takes(static_cast<double>(heap));
  const double along_row = losses_a_row * (4 * strips + listed / columns);
  const double nanoseconds =
      rows * (0.4 * along_row + between_rows * (5 * strips + losses_a_row / 50) + 50 * strips);
  const Effort grundy = SubtractionGrundy::effort(census, heaps.front(), threads);
  return {grundy.bytes + 8 * (rows + largest) +
              cells * (1 + std::min(workers, strips - 1) / strips) +
              workers * (2 * listed / strips + 32 * columns),
          grundy.seconds + 1e-9 * nanoseconds / (mirrored ? 2 : 1) / std::pow(workers, 0.8)};
}

std::unique_ptr<CostTable> make_class_lengths(const Heaps& heaps, bool mirrored, Takes takes,
                                              Budget& budget) {
  const auto classes =
      std::make_shared<const Classes>(mirrored ? Heaps(2, heaps.front()) : heaps, takes, budget);
  try {
    return std::make_unique<ClassLengths<std::uint8_t>>(classes, mirrored, budget);
  } catch (const CellOverflow&) {
    try {
      return std::make_unique<ClassLengths<std::uint16_t>>(classes, mirrored, budget);
    } catch (const CellOverflow&) {
      return std::make_unique<ClassLengths<std::uint32_t>>(classes, mirrored, budget);
    }
  }
}

}  // namespace solver::kernels
