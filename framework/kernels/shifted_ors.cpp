#include "kernels/shifted_ors.hpp"

#include <numeric>

namespace solver::kernels {

void ShiftedOrs::reset(std::size_t places) {
  if (places > offsets_.capacity()) offsets_ = std::vector<std::int64_t>();
  offsets_.clear();
  offsets_.reserve(places);
  rounds_.clear();
  first_rounds_.assign(1, 0);
}

void ShiftedOrs::end_list() {
  if (!round_.empty()) end_round();
  first_rounds_.push_back(rounds_.size());
  hits_ = 0;
  hits_wanted_ = hits_to_fill;
}

void ShiftedOrs::end_round() {
  Round starts{offsets_.size()};
  for (const std::int64_t place : round_) ++starts[(place & 7) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  rounds_.push_back(starts);
  offsets_.resize(starts.back());
  for (const std::int64_t place : round_) offsets_[starts[place & 7]++] = place >> 3;
  round_.clear();
  hits_wanted_ = 1.4 * hits_;
}

void ShiftedOrs::apply(std::size_t list, const std::uint64_t* base, std::uint64_t* stretch) const {
  const auto or_shifted = vector_loops().or_shifted;
  for (std::size_t at = first_rounds_[list]; at < first_rounds_[list + 1]; ++at) {
    if (is_full(stretch)) return;
    const Round& starts = rounds_[at];
    for (unsigned shift = 0; shift < 8; ++shift)
      if (const std::size_t count = starts[shift + 1] - starts[shift]; count > 0)
        or_shifted(stretch, reinterpret_cast<const std::uint8_t*>(base),
                   {&offsets_[starts[shift]], count}, shift);
  }
}

}  // namespace solver::kernels
