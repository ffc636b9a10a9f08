#include "store/tier_archive.hpp"

#include <cstring>

#include "store/block.hpp"

namespace solver::store {
namespace {

// A packed block travels as its length and then its bytes.
void post_block(std::vector<Word>& words, std::string_view packed) {
  words.push_back(packed.size());
  const std::size_t start = words.size();
  words.resize(start + (packed.size() + 7) / 8);
  std::memcpy(&words[start], packed.data(), packed.size());
}

std::string_view take_block(std::span<const Word>& words) {
  const std::string_view packed(reinterpret_cast<const char*>(&words[1]), words[0]);
  words = words.subspan(1 + (packed.size() + 7) / 8);
  return packed;
}

// A tier travels in rounds of a few blocks a worker, so worker 0 never holds much of it.
// Calls visit(first, end) for each.
template <class Visit>
void for_each_round(const tiered::Tier& tier, const tiered::Worker& worker, Visit visit) {
  const std::size_t step = std::max(128U, 2 * worker.count());
  for (std::size_t first = 0; first < tier.blocks; first += step)
    visit(first, std::min(first + step, tier.blocks));
}

unsigned owner_of(const tiered::Cells& cells, const tiered::Tier& tier, std::size_t block) {
  return cells.owner(tiered::address_of(tier.first_block + block, 0));
}

}  // namespace

void TierArchive::keep(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier) {
  const tiered::Tier& it = cells.ranking().tiers()[tier];
  BlockPacker packer;
  for_each_round(it, worker, [&](std::size_t first, std::size_t end) {
    for (std::size_t block = first; block < end; ++block)
      if (owner_of(cells, it, block) == worker.index())
        post_block(worker.to(0), packer.pack(cells.block(tier, block)));
    worker.exchange_sum();
    if (worker.index() != 0) return;
    std::vector<std::span<const Word>> unread(worker.count());
    for (unsigned owner = 0; owner < worker.count(); ++owner) unread[owner] = worker.from(owner);
    for (std::size_t block = first; block < end; ++block)
      writer_->add_block(take_block(unread[owner_of(cells, it, block)]));
  });
  if (worker.index() == 0) writer_->end_array(it.size, it.shift);
}

void TierArchive::restore(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier) {
  const tiered::Tier& it = cells.ranking().tiers()[tier];
  const bool reads = worker.index() == 0;
  const ArrayIndex index = reads ? writer_->read_index(first_array_ + tier) : ArrayIndex{};
  if (reads && (index.size != it.size || index.shift != it.shift)) throw Malformed{};
  for_each_round(it, worker, [&](std::size_t first, std::size_t end) {
    for (std::size_t block = first; reads && block < end; ++block)
      post_block(worker.to(owner_of(cells, it, block)), writer_->read_block(index.blocks[block]));
    worker.exchange_sum();
    std::span<const Word> unread = worker.from(0);
    for (std::size_t block = first; block < end; ++block) {
      if (owner_of(cells, it, block) != worker.index()) continue;
      const std::span<tiered::Code> codes = cells.block(tier, block);
      const Block saved(take_block(unread), codes.size());
      for (std::size_t offset = 0; offset < codes.size(); ++offset) codes[offset] = saved[offset];
    }
  });
}

}  // namespace solver::store
