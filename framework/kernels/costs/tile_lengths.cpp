// The lengths of two heaps in normal play. Only a move that starts or ends at a loss can change a
// length, and only losses are stored. The table is symmetric, so half of it is worked out.
#include <cmath>

#include "kernels/costs/tile_solver.hpp"
#include "kernels/pipeline.hpp"

namespace solver::kernels {
namespace {

// Fewer bands than this a thread would leave the threads waiting for each other.
constexpr std::size_t bands_a_thread = 2;

template <class Cell>
class TileLengths final : public CostTable {
 public:
  TileLengths(std::shared_ptr<const Bands> bands, const Heaps& heaps, Takes takes, Budget& budget)
      : bands_(std::move(bands)), table_{*bands_, takes} {
    heap_count_ = 2;
    const std::size_t count = bands_->bands.size();
    const std::size_t column_bands = bands_->index_of(heaps[1]) + 1;
    const double runs =
        static_cast<double>(column_bands) * static_cast<double>(heaps[0] + 1) +
        static_cast<double>(count - column_bands) * static_cast<double>(heaps[1] + 1);
    Reservation(budget, cost_table_name).resize(runs * band_lanes * sizeof(Cell));
    for (std::size_t band = 0; band < count; ++band) {
      const std::size_t last = band < column_bands ? heaps[0] : heaps[1];
      table_.runs.emplace_back(budget, cost_table_name, (last + 1) * band_lanes);
      budget.check();
    }
    Pipeline pipeline(std::clamp<std::size_t>(std::min(column_bands, count / bands_a_thread), 1,
                                              budget.threads()));
    pipeline.run([&](unsigned thread) { solve_tiles(column_bands, pipeline, thread, budget); });
  }

 private:
  // A thread goes down a band of columns, behind the thread that has the band to its left.
  void solve_tiles(std::size_t column_bands, Pipeline& pipeline, unsigned thread,
                   Budget& budget) const {
    const std::size_t count = bands_->bands.size();
    const auto tiles_before = [&](std::size_t band) {
      return static_cast<double>(band * (2 * count + 1 - band)) / 2;
    };
    TileSolver<Cell> solver(table_, budget);
    for (std::size_t columns = thread; columns < column_bands; columns += pipeline.threads()) {
      const BandMoves moves(*bands_, bands_->bands[columns], table_.takes, budget);
      for (std::size_t rows = columns; rows < count; ++rows) {
        if (columns > 0) pipeline.await(pipeline.before(thread), (columns - 1) * count + rows + 1);
        solver.solve(rows, columns, moves);
        pipeline.publish(thread, columns * count + rows + 1);
        const double tiles = tiles_before(columns) + static_cast<double>(rows - columns);
        if (thread == 0) budget.progress(cost_table_task, tiles / tiles_before(column_bands));
        budget.check();
      }
    }
  }

  // Nothing for a win.
  std::optional<std::uint64_t> length_of_loss(std::size_t one, std::size_t other) const {
    const auto [column, row] = std::minmax(one, other);
    const std::size_t slot = bands_->slots[column];
    if (bands_->slots[row] / band_lanes != slot / band_lanes) return std::nullopt;
    return 2 * (std::uint64_t{table_.run(bands_->index_of(column), row)[slot % band_lanes]} - 1);
  }

  Rating rate_sorted(const Heaps& heaps) const override {
    if (const auto length = length_of_loss(heaps[0], heaps[1])) return {false, *length};
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (const std::size_t moved : {0, 1})
      for (const std::uint64_t take : takes_up_to(table_.takes, heaps[moved]))
        least =
            std::min(least, length_of_loss(heaps[moved] - take, heaps[1 - moved]).value_or(least));
    return {true, least + 1};
  }

  std::shared_ptr<const Bands> bands_;
  BandRuns<Cell> table_;
};

}  // namespace

Effort tiles_effort(const Heaps& heaps, const Census& census, unsigned threads) {
  const double rows = static_cast<double>(heaps[0]) + 1;
  const double columns = static_cast<double>(heaps[1]) + 1;
  const double values = census.grundy_classes(rows);
  const double width =
      std::min({0.85 * band_lanes / census.share_of_losses(rows), rows, 1.0 * Bands::widest});
  const double column_bands = std::ceil(columns / width);
  const double runs = column_bands * rows + std::ceil((rows - columns) / width) * columns;
  const double workers =
      std::clamp<double>(std::min(column_bands, rows / width / bands_a_thread), 1, threads);
  const double losses = (rows - columns / 2) * columns * census.share_of_equal_pairs(rows);
  const double nanoseconds = runs * (60 + 2.5 * census.mean_takes(rows) + 6 * values) +
                             losses * (10 + 1.3 * census.mean_takes(width));
  const double squares = workers * values * values * band_lanes * band_lanes;
  const Effort grundy = SubtractionGrundy::effort(census, heaps[0], threads);
  return {grundy.bytes + runs * band_lanes + squares,
          grundy.seconds + 1e-9 * (nanoseconds + squares) / workers};
}

std::unique_ptr<CostTable> make_tile_lengths(const Heaps& heaps, Takes takes, Budget& budget) {
  std::shared_ptr<const Bands> bands;
  if (const SubtractionGrundy grundy(takes, heaps[0], budget);
      std::ranges::max(grundy.values()) < Bands::most_values)
    bands = std::make_shared<const Bands>(grundy.values(), heaps[1], budget);
  if (!bands) return make_class_lengths(heaps, takes, budget);
  return with_narrowest_cells([&]<class Cell>(Cell) -> std::unique_ptr<CostTable> {
    return std::make_unique<TileLengths<Cell>>(bands, heaps, takes, budget);
  });
}

}  // namespace solver::kernels
