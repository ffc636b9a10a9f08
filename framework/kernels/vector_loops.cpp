// Highway includes this file again for each instruction set.
#include "kernels/vector_loops.hpp"

#include <algorithm>

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/vector_loops.cpp"
// Its assertions would need its library.
#define HWY_IS_DEBUG_BUILD 0
// SVE and RVV vectors have no size, so they cannot be members of an array.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace solver::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class Cell>
using RunTag = hn::CappedTag<Cell, run_bytes / sizeof(Cell)>;

template <bool Raise, class Cell>
HWY_INLINE void merge(Cell* wins, Cell* losses, std::size_t cells) {
  const RunTag<Cell> tag;
  for (std::size_t at = 0; at < cells; at += hn::Lanes(tag)) {
    const auto win = hn::Load(tag, wins + at);
    const auto loss = hn::Load(tag, losses + at);
    hn::Store(Raise ? hn::Max(win, loss) : hn::Min(win, loss), tag, (Raise ? losses : wins) + at);
  }
}

template <class Cell, bool Raise>
void merge_runs(void* wins, void* losses, std::span<const Run* const> runs) {
  for (const Run* run : runs)
    merge<Raise>(static_cast<Cell*>(wins) + run->first_slot,
                 static_cast<Cell*>(losses) + run->first_cell, run->cells);
}

template <class Cell, bool Raise>
void merge_line(const BandLine& line) {
  auto* wins = static_cast<Cell*>(line.wins);
  auto* run = static_cast<Cell*>(line.run);
  const std::uint16_t* slot = line.slot;
  HWY_UNROLL(2)
  for (const std::ptrdiff_t take : line.takes) {
    const std::ptrdiff_t other = Raise ? take : -take;
    merge<Raise>(wins + (slot[other] & -band_lanes), run + other * std::ptrdiff_t{band_lanes},
                 band_lanes);
  }
}

template <class Cell>
void copy_runs(void* to, std::size_t to_stride, const void* from, std::size_t from_stride,
               std::size_t count) {
  const RunTag<Cell> tag;
  for (std::size_t run = 0; run < count; ++run)
    for (std::size_t at = 0; at < band_lanes; at += hn::Lanes(tag))
      hn::Store(hn::Load(tag, static_cast<const Cell*>(from) + run * from_stride + at), tag,
                static_cast<Cell*>(to) + run * to_stride + at);
}

// Of as many runs as the tag has lanes. Each perfect shuffle rotates a cell's address by one bit.
template <class Tag, class Cell>
HWY_INLINE void transpose_part(Tag tag, const Cell* from, Cell* to) {
  constexpr std::size_t side = hn::MaxLanes(Tag());
  hn::Vec<Tag> rows[side];
  HWY_UNROLL(16)
  for (std::size_t row = 0; row < side; ++row) rows[row] = hn::Load(tag, from + row * band_lanes);
#if HWY_TARGET != HWY_SCALAR
  HWY_UNROLL(4)
  for (std::size_t done = 1; done < side; done *= 2) {
    hn::Vec<Tag> shuffled[side];
    HWY_UNROLL(8)
    for (std::size_t row = 0; row < side / 2; ++row) {
      shuffled[2 * row] = hn::InterleaveLower(tag, rows[row], rows[row + side / 2]);
      shuffled[2 * row + 1] = hn::InterleaveUpper(tag, rows[row], rows[row + side / 2]);
    }
    HWY_UNROLL(16)
    for (std::size_t row = 0; row < side; ++row) rows[row] = shuffled[row];
  }
#endif
  HWY_UNROLL(16)
  for (std::size_t row = 0; row < side; ++row) hn::Store(rows[row], tag, to + row * band_lanes);
}

template <class Cell>
void transpose(void* cells, std::size_t height, std::size_t width) {
  const hn::CappedTag<Cell, 16 / sizeof(Cell)> tag;
  constexpr std::size_t side = hn::MaxLanes(tag);
  auto* square = static_cast<Cell*>(cells);
  alignas(64) Cell before[band_lanes * band_lanes];
  copy_runs<Cell>(before, band_lanes, square, band_lanes, (height + side - 1) / side * side);
  for (std::size_t row = 0; row < height; row += side)
    for (std::size_t column = 0; column < width; column += side)
      transpose_part(tag, before + row * band_lanes + column, square + column * band_lanes + row);
}

template <class Cell>
std::size_t find_xor(const void* left_cells, const void* right_cells, std::size_t count,
                     std::uint32_t value) {
  const hn::ScalableTag<Cell> tag;
  const std::size_t lanes = hn::Lanes(tag);
  const auto* left = static_cast<const Cell*>(left_cells);
  const auto* right = static_cast<const Cell*>(right_cells);
  const auto wanted = hn::Set(tag, static_cast<Cell>(value));
  std::size_t at = 0;
  for (; at + 4 * lanes <= count; at += 4 * lanes) {
    auto found = hn::Eq(hn::Xor(hn::LoadU(tag, left + at), hn::LoadU(tag, right + at)), wanted);
    HWY_UNROLL(3)
    for (std::size_t step = 1; step < 4; ++step) {
      const std::size_t next = at + step * lanes;
      const auto sums = hn::Xor(hn::LoadU(tag, left + next), hn::LoadU(tag, right + next));
      found = hn::Or(found, hn::Eq(sums, wanted));
    }
    if (!hn::AllFalse(tag, found)) return at;
  }
  for (; at < count; at += lanes) {
    const auto sums = hn::Xor(hn::LoadU(tag, left + at), hn::LoadU(tag, right + at));
    const auto lane = hn::FindFirstTrue(tag, hn::Eq(sums, wanted));
    if (lane >= 0) return std::min(count, at + static_cast<std::size_t>(lane));
  }
  return count;
}

void negamax(std::uint32_t* best, std::span<const KeyRow> rows, std::size_t first,
             std::size_t last) {
  const RunTag<std::uint32_t> tag;
  const hn::RebindToSigned<decltype(tag)> signed_tag;
  for (const KeyRow row : rows) {
    const auto cost = hn::Set(tag, row.cost);
    for (std::size_t at = first; at < last; at += hn::Lanes(tag)) {
      const auto keys = hn::LoadU(tag, row.keys + (at - row.columns_back));
      const auto is_win = hn::BitCast(tag, hn::ShiftRight<31>(hn::BitCast(signed_tag, keys)));
      const auto moved = hn::Xor(hn::Add(hn::Xor(keys, is_win), cost), is_win);
      hn::Store(hn::Min(hn::Load(tag, best + at), moved), tag, best + at);
    }
  }
}

void or_shifted(std::uint64_t* stretch, const std::uint8_t* base,
                std::span<const std::int64_t> offsets, unsigned shift) {
  const hn::ScalableTag<std::uint64_t> tag;
  constexpr std::size_t words = stretch_bytes / 8;
  constexpr std::size_t lanes = hn::MaxLanes(tag);
  constexpr std::size_t held = std::min<std::size_t>(8, words / lanes);  // in registers
  alignas(64) std::uint64_t merged[words + 1];
  merged[words] = 0;
  for (std::size_t first = 0; first < words; first += held * lanes) {
    hn::Vec<decltype(tag)> sums[held];
    HWY_UNROLL(8)
    for (auto& sum : sums) sum = hn::Zero(tag);
    for (const std::int64_t offset : offsets) {
      const std::uint8_t* source = base + offset + 8 * first;
      HWY_UNROLL(8)
      for (std::size_t at = 0; at < held; ++at) {
#if HWY_TARGET == HWY_SCALAR
        hn::Vec<decltype(tag)> bits;
        hwy::CopyBytes<8>(source + 8 * at, &bits);
#else
        const hn::Repartition<std::uint8_t, decltype(tag)> bytes;
        const auto bits = hn::BitCast(tag, hn::LoadU(bytes, source + 8 * lanes * at));
#endif
        sums[at] = hn::Or(sums[at], bits);
      }
    }
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < held; ++at) hn::Store(sums[at], tag, merged + first + at * lanes);
  }
  const auto down = static_cast<int>(shift);
  for (std::size_t at = 0; at < words; at += lanes) {
    const auto low = hn::ShiftRightSame(hn::Load(tag, merged + at), down);
    const auto high =
        hn::ShiftLeftSame(hn::ShiftLeft<1>(hn::LoadU(tag, merged + at + 1)), 63 - down);
    hn::StoreU(hn::Or(hn::LoadU(tag, stretch + at), hn::Or(low, high)), tag, stretch + at);
  }
}

// Moves each bit of a set to the place whose number differs in the one bit `Step`.
template <int Step, class Tag>
HWY_INLINE hn::Vec<Tag> xor_members(Tag tag, hn::Vec<Tag> sets) {
  const auto low = hn::Set(tag, 0xFFFFFFFFU / ((1U << Step) + 1));
  return hn::Or(hn::ShiftLeft<Step>(hn::And(sets, low)), hn::And(hn::ShiftRight<Step>(sets), low));
}

// Folds the upper half of the groups into the lower, until one is left.
template <int Step>
HWY_INLINE void fold_groups(std::uint32_t* groups) {
  const hn::ScalableTag<std::uint32_t> tag;
  for (std::size_t at = 0; at < Step * batch_heaps; at += hn::Lanes(tag)) {
    const auto upper = xor_members<Step>(tag, hn::Load(tag, groups + Step * batch_heaps + at));
    hn::Store(hn::Or(hn::Load(tag, groups + at), upper), tag, groups + at);
  }
  if constexpr (Step > 1) fold_groups<Step / 2>(groups);
}

void unite_sets(std::uint32_t* sets, const SetUnion& work) {
  const hn::ScalableTag<std::uint32_t> tag;
  constexpr std::size_t lanes = hn::MaxLanes(tag);
  const auto [rings, ring_size, first_heap, ring, sources, starts] = work;
  alignas(64) std::uint32_t groups[32 * batch_heaps];
  for (std::size_t group = 0; group < 32; ++group) {
    hn::Vec<decltype(tag)> sums[batch_heaps / lanes];
    HWY_UNROLL(8)
    for (auto& sum : sums) sum = hn::Zero(tag);
    for (const SetSource source : std::span(sources + starts[group], sources + starts[group + 1])) {
      const std::uint32_t* from = rings + (ring ^ source.ring_xor) * (ring_size + batch_heaps) +
                                  ((first_heap - source.heaps_back) & (ring_size - 1));
      HWY_UNROLL(8)
      for (std::size_t at = 0; at < batch_heaps / lanes; ++at)
        sums[at] = hn::Or(sums[at], hn::LoadU(tag, from + at * lanes));
    }
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < batch_heaps / lanes; ++at)
      hn::Store(sums[at], tag, groups + group * batch_heaps + at * lanes);
  }
  fold_groups<16>(groups);
  std::copy_n(groups, batch_heaps, sets);
}

template <class Cell>
constexpr CellLoops cell_loops{merge_runs<Cell, false>, merge_runs<Cell, true>,
                               merge_line<Cell, false>, merge_line<Cell, true>,
                               copy_runs<Cell>,         transpose<Cell>,
                               find_xor<Cell>};

[[maybe_unused]] constexpr VectorLoops loops{
    {cell_loops<std::uint8_t>, cell_loops<std::uint16_t>, cell_loops<std::uint32_t>},
    negamax,
    or_shifted,
    unite_sets};

}  // namespace solver::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace solver::kernels {

static_assert(std::endian::native == std::endian::little, "the sieve reads words as bytes");

const VectorLoops* compiled_loops(InstructionSet set) {
  const std::array<const VectorLoops*, 4> all{&HWY_STATIC_DISPATCH(loops), HWY_CHOOSE_SSE4(loops),
                                              HWY_CHOOSE_AVX2(loops), HWY_CHOOSE_AVX3(loops)};
  return all[static_cast<std::size_t>(set)];
}

}  // namespace solver::kernels
#endif
