#include "engines/proof/table.hpp"

#include <bit>

#include "core/position_index.hpp"

namespace solver::proof {

Table::Table(std::size_t key_words, std::size_t zone_words, std::size_t sites, Budget& budget)
    : key_words_(key_words),
      zone_words_(zone_words),
      sites_(sites),
      entry_bytes_(sizeof(Header) + 2 * sizeof(Slot) + (key_words + zone_words) * sizeof(Word) +
                   sites * sizeof(Site)) {
  // The rest is for the threads' stacks, a shard's old arrays while it grows, and the answer.
  const std::size_t most = budget.memory_left() / 4 * 3 / entry_bytes_;
  const std::size_t shards = std::bit_floor(std::clamp<std::size_t>(most / 1024, 1, 64));
  most_in_a_shard_ = std::clamp<std::size_t>(most / shards, 256, no_slot / 2);
  for (std::size_t i = 0; i < shards; ++i) shards_.emplace_back(budget);
}

std::optional<Summary> Table::find(PositionView position) const { return find(position, {}); }

std::optional<Summary> Table::find(PositionView position, std::span<Word> zone) const {
  const Word hash = hash_of(position);
  const Shard& shard = shards_[shard_of(hash)];
  const std::scoped_lock lock(shard.mutex);
  const Slot slot = locate(shard, hash, position);
  if (slot == no_slot) return std::nullopt;
  const Summary& summary = shard.headers[slot].summary;
  if (summary.numbers.settled())
    std::copy_n(shard.words.data() + words_at(slot) + key_words_, zone.size(), zone.begin());
  return summary;
}

void Table::enter(PositionView position, Entry& entry) {
  const Word hash = hash_of(position);
  Shard& shard = shards_[shard_of(hash)];
  const std::scoped_lock lock(shard.mutex);
  const Slot slot = locate_or_add(shard, hash, position);
  Header& header = shard.headers[slot];
  static_cast<Summary&>(entry) = header.summary;
  ++header.summary.visitors;
  const Word* zone = shard.words.data() + words_at(slot) + key_words_;
  entry.zone.assign(zone, zone + zone_words_);
  const Site* moves = shard.moves.data() + slot * sites_;
  entry.moves.assign(moves, moves + header.move_count);
}

void Table::write(PositionView position, const Entry& entry, bool leaving) {
  const Word hash = hash_of(position);
  Shard& shard = shards_[shard_of(hash)];
  const std::scoped_lock lock(shard.mutex);
  const Slot slot = locate_or_add(shard, hash, position);
  Header& header = shard.headers[slot];
  if (leaving && header.summary.visitors > 0) --header.summary.visitors;
  if (header.summary.numbers.settled()) return;
  header.summary.numbers = entry.numbers;
  header.summary.work = std::max(header.summary.work, entry.work);
  // The moves and the zone only make sense together, so they are never merged.
  header.move_count = static_cast<Site>(entry.moves.size());
  std::ranges::copy(entry.moves, shard.moves.data() + slot * sites_);
  std::ranges::copy(entry.zone, shard.words.data() + words_at(slot) + key_words_);
}

Word Table::hash_at(const Shard& shard, Slot slot) const {
  return hash_of({shard.words.data() + words_at(slot), key_words_});
}

Table::Slot Table::locate(const Shard& shard, Word hash, PositionView position) const {
  if (shard.chains.empty()) return no_slot;
  Slot slot = shard.chains[chain_of(shard, hash)];
  while (slot != no_slot &&
         !std::equal(position.begin(), position.end(), shard.words.data() + words_at(slot)))
    slot = shard.headers[slot].next;
  return slot;
}

Table::Slot Table::locate_or_add(Shard& shard, Word hash, PositionView position) {
  if (const Slot found = locate(shard, hash, position); found != no_slot) return found;
  if (shard.headers.size() == shard.capacity && shard.may_grow) grow(shard);
  auto slot = static_cast<Slot>(shard.headers.size());
  if (slot < shard.capacity) {
    shard.headers.emplace_back();
    shard.words.resize(words_at(slot + 1));
    shard.moves.resize((slot + 1) * sites_);
  } else {
    slot = evict(shard);
  }
  std::ranges::copy(position, shard.words.data() + words_at(slot));
  link(shard, slot);
  return slot;
}

void Table::link(Shard& shard, Slot slot) const {
  Slot& first = shard.chains[chain_of(shard, hash_at(shard, slot))];
  shard.headers[slot].next = first;
  first = slot;
}

void Table::grow(Shard& shard) const {
  const std::size_t capacity =
      std::min(std::max<std::size_t>(shard.capacity * 2, 16), most_in_a_shard_);
  try {
    shard.memory.resize(static_cast<double>(capacity * entry_bytes_));
  } catch (const LimitError&) {
    if (shard.capacity == 0) throw;
    shard.may_grow = false;
    return;
  }
  shard.headers.reserve(capacity);
  shard.words.reserve(capacity * (key_words_ + zone_words_));
  shard.moves.reserve(capacity * sites_);
  shard.chains.assign(std::bit_ceil(capacity), no_slot);
  shard.capacity = capacity;
  shard.may_grow = capacity < most_in_a_shard_;
  for (Slot slot = 0; slot < shard.headers.size(); ++slot) link(shard, slot);
}

// Of the next few entries, frees the one that would be cheapest to work out again.
Table::Slot Table::evict(Shard& shard) const {
  constexpr int sample = 8;
  const auto worth = [&](Slot slot) {
    const Summary& summary = shard.headers[slot].summary;
    return std::pair(summary.visitors > 0, summary.work);
  };
  Slot victim = shard.hand;
  for (int i = 0; i < sample; ++i) {
    if (worth(shard.hand) < worth(victim)) victim = shard.hand;
    // Work that is never renewed fades, or an old question's entries would stay for ever.
    std::uint32_t& work = shard.headers[shard.hand].summary.work;
    work -= work / 16;
    shard.hand = (shard.hand + 1) % shard.capacity;
  }
  Slot* link = &shard.chains[chain_of(shard, hash_at(shard, victim))];
  while (*link != victim) link = &shard.headers[*link].next;
  *link = shard.headers[victim].next;
  shard.headers[victim] = {};
  return victim;
}

}  // namespace solver::proof
