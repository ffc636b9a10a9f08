#include "engines/known_lengths.hpp"

#include <algorithm>

#include "core/errors.hpp"

namespace solver {

std::optional<Word> KnownLengths::find(PositionView position) const {
  const PositionIndex::Id id = index_ ? index_->find(position) : PositionIndex::absent;
  return id != PositionIndex::absent ? std::optional(lengths_[id]) : std::nullopt;
}

void KnownLengths::add(PositionView position, Word length) {
  constexpr std::size_t most_bytes = std::size_t{64} << 20;
  const double bytes = static_cast<double>(lengths_.size()) *
                       PositionIndex::bytes_each(position.size(), sizeof(Word));
  if (bytes > static_cast<double>(std::min(most_bytes, budget_.memory_left() / 16))) forget();
  if (!index_) index_.emplace(position.size(), sizeof(Word), budget_);
  try {
    if (index_->insert(position).second) lengths_.push_back(length);
  } catch (const LimitError&) {
    forget();
  }
}

void KnownLengths::forget() {
  index_.reset();
  lengths_ = std::vector<Word>();
}

}  // namespace solver
