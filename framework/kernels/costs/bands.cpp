#include "kernels/costs/bands.hpp"

namespace solver::kernels {

Bands::Bands(std::span<const std::uint32_t> grundy, std::size_t cut, Budget& budget)
    : bands(1), slots(budget, cost_table_name, grundy.size()) {
  for (std::size_t heap = 0; heap < grundy.size(); ++heap) {
    const std::uint32_t value = grundy[heap];
    const Band& open = bands.back();
    const bool full = value < open.counts.size() && open.counts[value] == band_lanes;
    if (full || heap == cut + 1 || heap - open.first == widest) bands.push_back({heap});
    Band& band = bands.back();
    if (value >= band.counts.size()) band.counts.resize(value + 1);
    slots[heap] = value * band_lanes + band.counts[value]++;
    band.end = heap + 1;
    values = std::max(values, band.counts.size());
  }
}

BandMoves::BandMoves(const Bands& bands, const Band& band, Takes takes, Budget& budget)
    : columns_(budget, cost_table_name, bands.values * band_lanes),
      lists_(budget, cost_table_name,
             2 * (band.end - band.first) *
                 (takes_up_to(takes, band.end - band.first).size() + slot_group)) {
  std::vector<bool> used(columns_.size());
  for (std::size_t heap = band.first; heap < band.end; ++heap) {
    columns_[bands.slots[heap]].heap = heap;
    used[bands.slots[heap]] = true;
  }
  std::uint16_t* next = lists_.data();
  for (std::size_t slot = 0; slot < columns_.size(); ++slot) {
    if (!used[slot]) continue;
    const std::size_t heap = columns_[slot].heap;
    columns_[slot].moves =
        list_moves(next, &bands.slots[heap], takes_up_to(takes, heap - band.first),
                   takes_up_to(takes, band.end - 1 - heap), columns_.size());
  }
}

}  // namespace solver::kernels
