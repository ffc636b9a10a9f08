#pragma once

#include "abi/ranking.h"
#include "core/game.hpp"

namespace solver::tiered {

// A tier is cut into blocks, which are what a worker owns and what a saved table compresses.
// The blocks of all tiers are numbered together, and an address is a block and an offset in it.
using Address = Word;
inline constexpr unsigned offset_bits = 16;
constexpr std::size_t block_of(Address address) { return address >> offset_bits; }
constexpr std::size_t offset_of(Address address) { return address & ((1U << offset_bits) - 1); }
constexpr Address address_of(std::size_t block, std::size_t offset) {
  return Address{block} << offset_bits | offset;
}

// How an array of `size` cells is cut. It depends on nothing else, so no table depends on how many
// workers made it. A small array still has enough blocks to share out.
struct Cut {
  explicit Cut(Word size = 0);
  std::size_t cells_in(std::size_t block) const {
    return std::min(Word{1} << shift, size - (Word{block} << shift));
  }

  Word size;
  unsigned shift = 8;  // a full block has 2^shift cells
  std::size_t blocks;
};

struct Tier : Cut {
  std::size_t first_block;
  // No move from this tier or a higher one leads below `lowest_next`, and no move to this tier or
  // a lower one comes from above `highest_parent`.
  std::size_t lowest_next;
  std::size_t highest_parent;

  bool holds(Address address) const { return block_of(address) - first_block < blocks; }
};

// A game's ranking, from tier 0 up to the tier of one position. Any thread may call it.
class Ranking {
 public:
  static bool offered_by(const Game& game);

  // Throws LimitError if there are too many tiers or places to number.
  Ranking(const Game& game, PositionView start);

  const Game& game() const { return game_; }
  const std::vector<Tier>& tiers() const { return tiers_; }
  std::size_t blocks() const { return tiers_.back().first_block + tiers_.back().blocks; }
  Word places() const { return places_; }
  bool has_unmoves() const { return unmoves_ != nullptr; }

  // Nothing if the position lies outside these tiers.
  std::optional<solver_place> find(PositionView position) const;

  // The tier must be one of these.
  Address address(solver_place place) const {
    const Tier& tier = tiers_[place.tier];
    if (place.index >= tier.size) [[unlikely]]
      fault("a position is ranked past the end of its tier");
    return address_of(tier.first_block + (place.index >> tier.shift),
                      place.index & ((Word{1} << tier.shift) - 1));
  }

  // These pass on the lists that abi/ranking.h describes, many records at a time.
  using Visit = std::function<void(std::span<const solver_place>)>;
  void options(Word tier, std::span<const Word> indices, const Visit& visit) const {
    receive(table_->options, tier, indices, visit);
  }
  void parents(Word tier, std::span<const Word> indices, const Visit& visit) const {
    receive(unmoves_->parents, tier, indices, visit);
  }

  // For a plugin whose capabilities disagree with its moves.
  [[noreturn]] void fault(std::string_view what) const;

 private:
  using Lister = decltype(solver_ranking::options);
  void receive(Lister list, Word tier, std::span<const Word> indices, const Visit& visit) const;

  const Game& game_;
  const solver_ranking* table_;
  const solver_unmoves* unmoves_;
  std::vector<Tier> tiers_;
  Word places_ = 0;
};

// Moves one of each to the front, and returns those.
std::span<Address> keep_distinct(std::span<Address> addresses);

}  // namespace solver::tiered
