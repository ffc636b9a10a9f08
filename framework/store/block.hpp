#pragma once

#include <memory>
#include <string>

#include "engines/tiered/code.hpp"
#include "store/bytes.hpp"

struct ZSTD_CCtx_s;

namespace solver::store {

// Makes a block's bytes: its cells in as few bytes each as the largest needs, the lowest bytes of
// all first, compressed.
class BlockPacker {
 public:
  BlockPacker();
  std::string pack(std::span<const tiered::Code> cells) { return pack_cells(cells); }
  std::string pack(std::span<const Word> cells) { return pack_cells(cells); }

 private:
  template <class Cell>
  std::string pack_cells(std::span<const Cell> cells);

  std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> context_;
  std::string planes_;
};

extern template std::string BlockPacker::pack_cells(std::span<const tiered::Code>);
extern template std::string BlockPacker::pack_cells(std::span<const Word>);

class Block {
 public:
  // Throws Malformed.
  Block(std::string_view packed, std::size_t cells);

  std::size_t bytes() const { return planes_.size(); }
  Word operator[](std::size_t offset) const {
    Word cell = 0;
    for (unsigned shift = 0; offset < planes_.size(); offset += cells_, shift += 8)
      cell |= Word{static_cast<unsigned char>(planes_[offset])} << shift;
    return cell;
  }

 private:
  std::size_t cells_;
  std::string planes_;
};

}  // namespace solver::store
