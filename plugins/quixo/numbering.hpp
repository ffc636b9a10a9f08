#pragma once

#include "board.hpp"

namespace quixo {

// The eight symmetries of the square.
class Symmetries {
 public:
  explicit Symmetries(unsigned size) : least_(std::size_t{1} << (size * size)) {
    for (unsigned symmetry = 0; symmetry < 8; ++symmetry)
      for (unsigned cell = 0; cell < size * size; ++cell) {
        unsigned row = cell / size;
        unsigned column = cell % size;
        if ((symmetry & 1) != 0) row = size - 1 - row;
        if ((symmetry & 2) != 0) column = size - 1 - column;
        if ((symmetry & 4) != 0) std::swap(row, column);
        for (unsigned byte = 0; byte < 256; ++byte)
          if ((byte >> cell % 8 & 1) != 0)
            images_[symmetry][cell / 8][byte] |= 1 << (row * size + column);
      }
    for (Cells cells = 0; cells < least_.size(); ++cells) {
      Cells least = cells;
      for (unsigned symmetry = 0; symmetry < 8; ++symmetry)
        least = std::min(least, image(symmetry, cells));
      for (unsigned symmetry = 0; symmetry < 8; ++symmetry)
        if (image(symmetry, cells) == least) least_[cells] |= 1 << symmetry;
    }
  }

  bool is_least(Cells cells) const { return (least_[cells] & 1) != 0; }

  // The image whose marked cells are least, and then whose own tiles are. Nearly always the marked
  // cells alone decide.
  Tiles canonical(Tiles tiles) const {
    const Cells marked = own(tiles) | opposing(tiles);
    unsigned choices = least_[marked];
    const Cells least_marked = image(std::countr_zero(choices), marked);
    Cells least_own = least_marked;
    for (; choices != 0; choices &= choices - 1)
      least_own = std::min(least_own, image(std::countr_zero(choices), own(tiles)));
    return tiles_of(least_own, least_marked ^ least_own);
  }

 private:
  Cells image(unsigned symmetry, Cells cells) const {
    return images_[symmetry][0][cells & 255] | images_[symmetry][1][cells >> 8];
  }

  std::array<std::array<std::array<std::uint16_t, 256>, 2>, 8> images_{};
  std::vector<std::uint8_t> least_;  // for each set, the symmetries that make it least
};

// Numbers canonical tiles. A tier is a number of blanks and of the scarcer mark: a move either
// keeps both, or marks one blank. Its index counts the marked cells up to symmetry, then whether
// the player to move has more of them, then which.
class Numbering {
 public:
  Numbering(unsigned size, const Symmetries& symmetries)
      : patterns_(size * size + 1), subsets_(size * size + 1) {
    const unsigned cells = size * size;
    for (Cells set = 0; set < Cells{1} << cells; ++set) {
      const unsigned count = std::popcount(set);
      pattern_number_.push_back(patterns_[count].size());
      subset_number_.push_back(subsets_[count].size());
      if (symmetries.is_least(set)) patterns_[count].push_back(set);
      subsets_[count].push_back(set);
    }
    for (unsigned marked = cells + 1; marked-- > 0;) {
      first_tier_[marked] = tiers_.size();
      Word choices = 1;
      for (unsigned scarcer = 0; 2 * scarcer <= marked; ++scarcer) {
        tiers_.push_back({marked, scarcer, choices, 2 * scarcer == marked ? choices : 2 * choices});
        choices = choices * (marked - scarcer) / (scarcer + 1);
      }
    }
    for (unsigned mask = 0; mask < 256; ++mask) {
      ones_[mask] = std::popcount(mask);
      for (unsigned packed = 0; packed < 1U << ones_[mask]; ++packed)
        packed_[mask << 8 | spread(packed, mask)] = packed;
    }
  }

  Word tier_size(Word tier) const {
    return patterns_[tiers_[tier].marked].size() * tiers_[tier].each_pattern;
  }
  Word lowest_next_tier(Word tier) const {
    const Tier& it = tiers_[tier];
    return it.marked + 1 == patterns_.size() ? tier : first_tier_[it.marked + 1] + it.scarcer;
  }

  Place rank(Tiles tiles) const {
    const Cells marked = own(tiles) | opposing(tiles);
    const unsigned count = ones(marked);
    const unsigned owned = ones(own(tiles));
    const Word tier = first_tier_[count] + std::min(owned, count - owned);
    const Tier& it = tiers_[tier];
    const Word side = Word{2 * owned > count} * it.choices;
    return {tier, pattern_number_[marked] * it.each_pattern + side +
                      subset_number_[pack(own(tiles), marked)]};
  }

  Tiles unrank(Place place) const {
    const Tier& it = tiers_[place.tier];
    const Cells marked = patterns_[it.marked][place.index / it.each_pattern];
    const Word choice = place.index % it.each_pattern;
    const Cells packed = choice < it.choices
                             ? subsets_[it.scarcer][choice]
                             : subsets_[it.marked - it.scarcer][choice - it.choices];
    const Cells owned = spread(packed, marked);
    return tiles_of(owned, marked ^ owned);
  }

 private:
  struct Tier {
    unsigned marked, scarcer;
    Word choices;  // of the scarcer mark's cells among the marked
    Word each_pattern;
  };

  unsigned ones(Cells cells) const { return ones_[cells & 255] + ones_[cells >> 8]; }

  // The bits of a subset of `mask`, with the gaps closed up; and the reverse.
  Cells pack(Cells subset, Cells mask) const {
    return packed_[(mask & 255) << 8 | (subset & 255)] | packed_[(mask & 0xFF00) | subset >> 8]
                                                             << ones_[mask & 255];
  }
  static Cells spread(Cells packed, Cells mask) {
    Cells subset = 0;
    for (; mask != 0; mask &= mask - 1, packed >>= 1) subset |= (packed & 1) * (mask & -mask);
    return subset;
  }

  std::vector<Tier> tiers_;
  std::array<Word, most_cells + 1> first_tier_{};
  // By number of cells, in increasing order: the sets that are least under symmetry, and all sets.
  std::vector<std::vector<std::uint16_t>> patterns_, subsets_;
  std::vector<std::uint16_t> pattern_number_, subset_number_;
  std::array<std::uint8_t, 256> ones_{};
  std::vector<std::uint8_t> packed_ = std::vector<std::uint8_t>(1 << 16);
};

}  // namespace quixo
