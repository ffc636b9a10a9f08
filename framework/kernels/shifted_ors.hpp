#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kernels/vector_loops.hpp"

namespace solver::kernels {

// A block of bits is a stretch, less the word that shifting spoils.
inline constexpr std::size_t stretch_words = stretch_bytes / 8;
inline constexpr std::size_t block_words = stretch_words - 1;
inline constexpr std::size_t block_bits = 64 * block_words;

inline bool is_full(const std::uint64_t* stretch) {
  std::uint64_t all = ~std::uint64_t{0};
  for (std::size_t word = 0; word < stretch_words; ++word) all &= stretch[word];
  return ~all == 0;
}

// Numbered lists of the places from which to OR bits into a stretch. A list is applied in rounds,
// and only until the stretch is full, so its likeliest bits should come first.
class ShiftedOrs {
 public:
  // A block is likely to be full once each of its bits has had this many hits, on average.
  static constexpr double hits_to_fill = 8.5;

  // Drops every list, and makes room for this many places.
  void reset(std::size_t places);
  // Adds to the current list a place, in bits from the base, and the share of bits set there.
  void add(std::int64_t place, double density) {
    round_.push_back(place);
    hits_ += density;
    if (hits_ >= hits_wanted_ && round_.size() >= 32) end_round();
  }
  double hits() const { return hits_; }
  void end_list();

  void apply(std::size_t list, const std::uint64_t* base, std::uint64_t* stretch) const;

 private:
  // Where the offsets of each shift start. They are ORed together and shifted once.
  using Round = std::array<std::size_t, 9>;
  void end_round();

  std::vector<std::int64_t> offsets_;
  std::vector<Round> rounds_;
  std::vector<std::size_t> first_rounds_{0};
  std::vector<std::int64_t> round_;
  double hits_ = 0;
  double hits_wanted_ = hits_to_fill;
};

}  // namespace solver::kernels
