#include "kernels/octal/two_way_splits.hpp"

namespace solver::kernels {
namespace {

// Marking a split costs about as much as searching a vector of them for one value. So more splits
// are marked while a heap takes more searches than this, and fewer while it takes fewer.
constexpr unsigned fair_searches = 12;

}  // namespace

TwoWaySplits::TwoWaySplits(std::span<const std::uint64_t> takes, bool unequal, Budget& budget)
    : unequal_(unequal), budget_(budget), forecast_(takes.front(), unequal, budget) {
  for (const std::uint64_t take : takes) {
    takes_.push_back({take});
    if (!rare_[take % 2]) rare_[take % 2].emplace(take % 2, takes.back(), budget);
  }
}

void TwoWaySplits::start_heap(std::span<const std::uint32_t> values, std::size_t capacity,
                              std::size_t bound, OptionValues& seen) {
  heap_ = values.size();
  if (!search_ || capacity != capacity_ || bound != bound_) {
    search_.reset();
    search_ = SplitSearch::make(values, capacity, bound, unequal_, budget_);
    capacity_ = capacity;
    bound_ = bound;
  }
  if (heap_ > 0) search_->set(heap_ - 1, values.back());
  for (std::optional<RareSplits>& rare : rare_)
    if (rare) rare->catch_up(values, bound);
  forecast_.advance(values, bound, rare_[takes_.front().tokens % 2]->space());

  if (searches_ > fair_searches)
    marked_ = std::min<std::size_t>(marked_ + 1 + marked_ / 64, heap_);
  else if (marked_ > 0)
    marked_ -= 1 + marked_ / 64;
  searches_ = 0;
  for (const Take& take : takes_)
    if (take.tokens + 2 <= heap_)
      search_->mark(heap_ - take.tokens, marked_, rare_[take.tokens % 2]->loose(), seen);
}

std::uint64_t TwoWaySplits::quickly_reached(std::uint32_t word) {
  std::uint64_t reached = forecast_.always_reached(word);
  for (Take& take : takes_)
    reached |= rare_[take.tokens % 2]->reached(take.batch, heap_ - take.tokens, word);
  return reached;
}

bool TwoWaySplits::reaches(std::uint32_t value) {
  if (forecast_.reaches(value)) return true;
  return std::ranges::any_of(takes_, [&](const Take& take) {
    const std::uint64_t tokens = heap_ - take.tokens;
    if (take.tokens + 2 > heap_ || rare_[take.tokens % 2]->space().needs_rare_heap(value, tokens))
      return false;
    ++searches_;
    return search_->reaches(tokens, marked_, value);
  });
}

}  // namespace solver::kernels
