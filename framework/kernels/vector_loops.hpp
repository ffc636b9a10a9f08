#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "kernels/instruction_set.hpp"

namespace solver::kernels {

// A run starts at a multiple of this many bytes, and is a multiple of it long.
inline constexpr std::size_t run_bytes = 32;

// A row's losses in a table, and the slots of their columns in a row of wins.
struct Run {
  std::size_t first_cell;
  std::uint32_t first_slot;
  std::uint32_t cells;
};

// Where two heaps are cut into bands (see costs/tile_solver.hpp), every run has this many cells.
inline constexpr std::size_t band_lanes = 32;

// One heap's wins, by slot, and the runs of losses of the heaps that are one take from it.
struct BandLine {
  void* wins;
  void* run;                  // the heap's own, among the others
  const std::uint16_t* slot;  // likewise
  std::span<const std::uint64_t> takes;
};

// A row of keys (see costs/dense_costs.cpp), and the cost of the move that leads to it.
struct KeyRow {
  const std::uint32_t* keys;
  std::uint32_t cost;
  std::size_t columns_back = 0;
};

// The sieve works on stretches of this many bytes.
inline constexpr std::size_t stretch_bytes = 256;
// A search may read, and ignore, this many bytes past the cells that it is given.
inline constexpr std::size_t search_overrun = 256;

// Sets of 32 values are united for this many heaps at once (see octal/rare_splits.hpp).
inline constexpr std::size_t batch_heaps = 32;

struct SetSource {
  std::uint32_t heaps_back;
  std::uint32_t ring_xor;
};

struct SetUnion {
  const std::uint32_t* rings;  // each of ring_size + batch_heaps sets
  std::size_t ring_size;
  std::uint64_t first_heap;
  std::uint32_t ring;
  // In 32 groups. The members of group g's sets are XORed with g.
  const SetSource* sources;
  const std::uint32_t* group_starts;
};

// The loops over unsigned cells of one width.
struct CellLoops {
  // Each win falls to its loss, if that is less; or each loss rises to its win.
  void (*lower)(void* wins, void* losses, std::span<const Run* const> runs);
  void (*raise)(void* wins, void* losses, std::span<const Run* const> runs);
  // Likewise, with the losses of the heaps below, or of those above.
  void (*hear)(const BandLine& line);
  void (*tell)(const BandLine& line);
  // Of band_lanes cells each. Strides are in cells.
  void (*copy_runs)(void* to, std::size_t to_stride, const void* from, std::size_t from_stride,
                    std::size_t count);
  // Of a square of band_lanes runs, in place. Only so many runs, and cells of each, matter.
  void (*transpose)(void* square, std::size_t runs, std::size_t cells);
  // `count` if no i below it has left[i] xor right[i] == value. Otherwise a number that is at most
  // the first such i, and less than a few vectors short of it.
  std::size_t (*find_xor)(const void* left, const void* right, std::size_t count,
                          std::uint32_t value);
};

// Every loop that is compiled once for each instruction set.
struct VectorLoops {
  std::array<CellLoops, 3> by_width;
  // Lowers best[first, last), a run, to each row's keys with its cost added.
  void (*negamax)(std::uint32_t* best, std::span<const KeyRow> rows, std::size_t first,
                  std::size_t last);
  // ORs into a stretch the bits that start `shift` bits, 0 to 7, after each base + offset.
  // The stretch's last `shift` bits gain nothing.
  void (*or_shifted)(std::uint64_t* stretch, const std::uint8_t* base,
                     std::span<const std::int64_t> offsets, unsigned shift);

  // Writes a batch of sets: for each heap, the union of those of its sources.
  void (*unite_sets)(std::uint32_t* sets, const SetUnion& work);

  const CellLoops& cells(std::size_t width) const { return by_width[std::countr_zero(width)]; }
};

const VectorLoops& vector_loops();
// Null if the build lacks that set.
const VectorLoops* compiled_loops(InstructionSet set);

}  // namespace solver::kernels
