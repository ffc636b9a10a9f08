#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "core/position.hpp"
#include "engines/proof/numbers.hpp"

namespace solver::proof {

using Site = std::uint16_t;

struct Summary {
  Numbers numbers;
  std::uint32_t work = 0;      // positions examined below this one
  std::uint16_t visitors = 0;  // threads that are below it now
};

// What a search has learnt of a position. Only search knowledge gives moves and a zone.
struct Entry : Summary {
  std::vector<Site> moves;  // not yet refuted, likeliest first; empty if it was never examined
  std::vector<Word> zone;
};

// Entries under their whole keys, for any number of threads. It grows as far as the budget
// allows, and from then on a new entry replaces one that took little work.
class Table {
 public:
  Table(std::size_t key_words, std::size_t zone_words, std::size_t sites, Budget& budget);

  std::optional<Summary> find(PositionView position) const;
  // Also gives the zone, if the position is settled.
  std::optional<Summary> find(PositionView position, std::span<Word> zone) const;

  // Reads the entry, making it if need be, and counts the caller as a visitor until it leaves.
  // `entry.visitors` are the others.
  void enter(PositionView position, Entry& entry);
  // Both write the entry, unless another thread has settled the position.
  void update(PositionView position, const Entry& entry) { write(position, entry, false); }
  void leave(PositionView position, const Entry& entry) { write(position, entry, true); }

 private:
  using Slot = std::uint32_t;
  static constexpr Slot no_slot = infinite;

  struct Header {
    Summary summary;
    Slot next = no_slot;  // in its chain
    Site move_count = 0;
  };

  // A chained hash table. Slot i has headers[i], and the i-th part of each array after it.
  struct Shard {
    explicit Shard(Budget& budget) : memory(budget, "the table of positions") {}
    mutable std::mutex mutex;
    std::vector<Slot> chains;
    std::vector<Header> headers;
    std::vector<Word> words;  // a key, then a zone
    std::vector<Site> moves;
    std::size_t capacity = 0;
    bool may_grow = true;
    Slot hand = 0;  // where the search for an entry to replace goes on from
    Reservation memory;
  };

  std::size_t shard_of(Word hash) const { return (hash >> 56) & (shards_.size() - 1); }
  static std::size_t chain_of(const Shard& shard, Word hash) {
    return (hash >> 24) & (shard.chains.size() - 1);
  }
  std::size_t words_at(Slot slot) const { return slot * (key_words_ + zone_words_); }
  Word hash_at(const Shard& shard, Slot slot) const;
  Slot locate(const Shard& shard, Word hash, PositionView position) const;
  Slot locate_or_add(Shard& shard, Word hash, PositionView position);
  void link(Shard& shard, Slot slot) const;
  void grow(Shard& shard) const;
  Slot evict(Shard& shard) const;
  void write(PositionView position, const Entry& entry, bool leaving);

  std::size_t key_words_;
  std::size_t zone_words_;
  std::size_t sites_;
  std::size_t entry_bytes_;
  std::size_t most_in_a_shard_;
  std::deque<Shard> shards_;
};

}  // namespace solver::proof
