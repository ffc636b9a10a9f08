#include "store/block.hpp"

#include <zstd.h>

#include <bit>

namespace solver::store {

BlockPacker::BlockPacker() : context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
  if (!context_) throw std::bad_alloc();
}

template <class Cell>
std::string BlockPacker::pack_cells(std::span<const Cell> cells) {
  constexpr int level = 3;
  Word all_bits = 1;
  for (const Cell cell : cells) all_bits |= cell;
  const std::size_t width = (std::bit_width(all_bits) + 7) / 8;
  planes_.resize(width * cells.size());
  char* next = planes_.data();
  for (std::size_t plane = 0; plane < width; ++plane)
    for (const Cell cell : cells) *next++ = static_cast<char>(cell >> (8 * plane));

  std::string packed(1 + ZSTD_compressBound(planes_.size()), static_cast<char>(width));
  const std::size_t size = ZSTD_compressCCtx(context_.get(), &packed[1], packed.size() - 1,
                                             planes_.data(), planes_.size(), level);
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // with that much room, the only cause
  packed.resize(1 + size);
  return packed;
}

template std::string BlockPacker::pack_cells(std::span<const tiered::Code>);
template std::string BlockPacker::pack_cells(std::span<const Word>);

Block::Block(std::string_view packed, std::size_t cells) : cells_(cells) {
  const Word width = Unpacker(packed).number(1);
  if (width == 0 || width > sizeof(Word)) throw Malformed{};
  planes_.resize(width * cells);
  if (ZSTD_decompress(planes_.data(), planes_.size(), packed.data() + 1, packed.size() - 1) !=
      planes_.size())
    throw Malformed{};
}

}  // namespace solver::store
