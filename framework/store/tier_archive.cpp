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

// Only worker 0 uses the writer.
void write_tier(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier,
                TableWriter* writer) {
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
      writer->add_block(take_block(unread[owner_of(cells, it, block)]));
  });
  if (worker.index() == 0) writer->end_array(it.size, it.shift);
}

// Only worker 0 calls `read_block`.
void read_tier(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier,
               const std::function<std::string(std::size_t)>& read_block) {
  const tiered::Tier& it = cells.ranking().tiers()[tier];
  const bool reads = worker.index() == 0;
  for_each_round(it, worker, [&](std::size_t first, std::size_t end) {
    for (std::size_t block = first; reads && block < end; ++block)
      post_block(worker.to(owner_of(cells, it, block)), read_block(block));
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

}  // namespace

TierArchive::TierArchive(TableWriter* table, MarksFile* marks, std::size_t first_array,
                         tiered::Team& team)
    : table_(table), marks_(marks), first_array_(first_array) {
  const auto tiers_below = [&](Word array) {
    return std::max(team.gather(array).front(), first_array) - first_array;
  };
  finished_ = tiers_below(table != nullptr ? table->arrays() : 0);
  marked_ = tiers_below(marks != nullptr ? marks->first_array() : 0);
}

void TierArchive::keep(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier) {
  write_tier(cells, worker, tier, table_);
}

void TierArchive::restore(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier) {
  ArrayIndex index;
  if (worker.index() == 0) {
    index = table_->read_index(first_array_ + tier);
    if (index.blocks.size() != cells.ranking().tiers()[tier].blocks) throw Malformed{};
  }
  read_tier(cells, worker, tier,
            [&](std::size_t block) { return table_->read_block(index.blocks[block]); });
}

void TierArchive::restore_marks(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier) {
  read_tier(cells, worker, tier,
            [&](std::size_t block) { return marks_->packed_block(first_array_ + tier, block); });
}

void TierArchive::keep_marks_if_due(tiered::Cells& cells, tiered::Worker& worker,
                                    std::size_t finished) {
  const bool leads = worker.index() == 0;
  if (worker.exchange_sum(leads && marks_->is_due() ? 1 : 0) == 0) return;
  TableWriter* writer = leads ? &marks_->begin(first_array_ + finished) : nullptr;
  const std::size_t highest = cells.ranking().tiers()[finished - 1].highest_parent;
  for (std::size_t tier = finished; tier <= highest; ++tier)
    write_tier(cells, worker, tier, writer);
  if (leads) marks_->finish();
}

}  // namespace solver::store
