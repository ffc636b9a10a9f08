#pragma once

#include "kernels/costs/bands.hpp"

namespace solver::kernels {

// For each band and each heap, one run: the losses that pair the heap with a heap of the band.
// Until a loss is worked out, its cell holds the greatest of the options that change that heap.
template <class Cell>
struct BandRuns {
  const Bands& bands;
  Takes takes;
  std::vector<Buffer<Cell>> runs;

  Cell* run(std::size_t band, std::size_t heap) const { return &runs[band][heap * band_lanes]; }
  std::size_t heaps_of(std::size_t band) const { return runs[band].size() / band_lanes; }
};

// Works out tiles: the positions with a row in one band and a column in the same or a lower one.
//
// Moves that change the row are vector loops over the columns. Moves that change the column and
// leave the tile are the same loops over the rows, on the tile transposed. Only those that change
// the column and stay in the tile are scalar. The tile's wins are kept as a square of cells for
// each pair of Grundy values.
template <class Cell>
class TileSolver {
 public:
  TileSolver(const BandRuns<Cell>& table, Budget& budget)
      : table_(table),
        bands_(table.bands),
        line_(budget, cost_table_name, bands_.values * band_lanes + spare_slots),
        squares_(budget, cost_table_name, bands_.values * bands_.values * square_stride) {}

  void solve(std::size_t row_band, std::size_t column_band, const BandMoves& moves) {
    const Band& rows = bands_.bands[row_band];
    const Band& columns = bands_.bands[column_band];

    for (std::size_t column = columns.first; column < columns.end; ++column) {
      std::fill_n(line_.data(), rows.counts.size() * band_lanes, no_losing_option<Cell>);
      loops_.hear(moves_of(row_band, column, takes_in(column - columns.first + 1, column)));
      copy_column(column, rows, false);
    }
    transpose(rows, columns, true);
    for (std::size_t row = rows.first; row < rows.end; ++row) {
      copy_row(row, columns, true);
      loops_.hear(moves_of(column_band, row, takes_in(1, row)));
      finish_losses(row, row_band, column_band, moves);
      loops_.tell(moves_of(column_band, row, takes_in(1, table_.heaps_of(column_band) - 1 - row)));
      copy_row(row, columns, false);
    }
    if (row_band == column_band) return;  // it is its own transpose
    transpose(rows, columns, false);
    for (std::size_t column = columns.first; column < columns.end; ++column) {
      copy_column(column, rows, true);
      loops_.tell(moves_of(row_band, column,
                           takes_in(columns.end - column, table_.heaps_of(row_band) - 1 - column)));
    }
  }

 private:
  // Two spare runs keep the squares from sharing cache sets.
  static constexpr std::size_t square_stride = band_lanes * (band_lanes + 2);

  Takes takes_in(std::uint64_t least, std::uint64_t most) const {
    const Takes lower = takes_up_to(table_.takes, most);
    return lower.subspan(takes_up_to(lower, least - 1).size());
  }
  BandLine moves_of(std::size_t band, std::size_t heap, Takes takes) const {
    return {line_.data(), table_.run(band, heap), &bands_.slots[heap], takes};
  }
  Cell* square(std::size_t row_value, std::size_t column_value) const {
    return &squares_[(row_value * bands_.values + column_value) * square_stride];
  }

  void copy(Cell* runs, std::size_t stride, std::size_t count, bool to_line) const {
    if (to_line)
      loops_.copy_runs(line_.data(), band_lanes, runs, stride, count);
    else
      loops_.copy_runs(runs, stride, line_.data(), band_lanes, count);
  }
  void copy_row(std::size_t row, const Band& columns, bool to_line) const {
    const std::size_t slot = bands_.slots[row];
    copy(square(slot / band_lanes, 0) + slot % band_lanes * band_lanes, square_stride,
         columns.counts.size(), to_line);
  }
  void copy_column(std::size_t column, const Band& rows, bool to_line) const {
    const std::size_t slot = bands_.slots[column];
    copy(square(0, slot / band_lanes) + slot % band_lanes * band_lanes,
         bands_.values * square_stride, rows.counts.size(), to_line);
  }

  void transpose(const Band& rows, const Band& columns, bool to_rows) const {
    for (std::size_t row_value = 0; row_value < rows.counts.size(); ++row_value) {
      for (std::size_t column_value = 0; column_value < columns.counts.size(); ++column_value) {
        const std::size_t height = rows.counts[row_value];
        const std::size_t width = columns.counts[column_value];
        loops_.transpose(square(row_value, column_value), to_rows ? width : height,
                         to_rows ? height : width);
      }
    }
  }

  void finish_losses(std::size_t row, std::size_t row_band, std::size_t column_band,
                     const BandMoves& moves) const {
    const std::size_t value = bands_.slots[row] / band_lanes;
    const std::vector<std::uint8_t>& counts = bands_.bands[column_band].counts;
    if (value >= counts.size()) return;
    const std::size_t own_lane = bands_.slots[row] % band_lanes;
    const bool on_diagonal = row_band == column_band;
    const BandMoves::Column* columns = moves.of_value(value);
    Cell* wins = line_.data();
    Cell* losses = table_.run(column_band, row);
    Cell* images = table_.run(row_band, 0) + own_lane;
    for (std::size_t lane = 0, count = counts[value]; lane < count; ++lane) {
      const auto [column, heap] = columns[lane];
      Cell& image = images[heap * band_lanes];
      // Left of the diagonal, the mirror image is finished already.
      const Cell loss = on_diagonal && lane < own_lane
                            ? image
                            : finish_loss(wins, column, std::max(+losses[lane], +image));
      losses[lane] = loss;
      if (!on_diagonal) image = loss;
      tell_parents(wins, column, loss);
    }
  }

  const BandRuns<Cell>& table_;
  const Bands& bands_;
  const CellLoops& loops_ = vector_loops().cells(sizeof(Cell));
  Buffer<Cell> line_;  // the wins of one row or one column of the tile, by slot
  Buffer<Cell> squares_;
};

}  // namespace solver::kernels
