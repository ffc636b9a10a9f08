#pragma once

#include <cstdint>
#include <vector>

#include "kernels/buffer.hpp"
#include "kernels/costs/slot_lists.hpp"
#include "kernels/subtraction_grundy.hpp"
#include "kernels/vector_loops.hpp"

namespace solver::kernels {

// A range of heaps, cut so that each Grundy value has at most one vector's worth of them.
struct Band {
  std::size_t first = 0;
  std::size_t end = 0;
  std::vector<std::uint8_t> counts;  // of each value, up to the greatest in the band
};

struct Bands {
  // Slots are 16-bit numbers, so the values must be below this.
  static constexpr std::size_t most_values = 2040;
  static constexpr std::size_t widest = 4096;

  // One band ends with the heap `cut`.
  Bands(std::span<const std::uint32_t> grundy, std::size_t cut, Budget& budget);
  std::size_t index_of(std::size_t heap) const {
    return std::ranges::upper_bound(bands, heap, {}, &Band::end) - bands.begin();
  }

  std::vector<Band> bands;
  // A heap's value times band_lanes, plus the number of heaps of that value before it in its band.
  Buffer<std::uint16_t> slots;
  std::size_t values = 0;
};

// The moves that stay within a band.
class BandMoves {
 public:
  struct Column {
    ColumnMoves<std::uint16_t> moves;
    std::size_t heap;
  };

  BandMoves(const Bands& bands, const Band& band, Takes takes, Budget& budget);
  const Column* of_value(std::size_t value) const { return &columns_[value * band_lanes]; }

 private:
  Buffer<Column> columns_;  // by slot
  Buffer<std::uint16_t> lists_;
};

}  // namespace solver::kernels
