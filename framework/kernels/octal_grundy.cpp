#include "kernels/octal_grundy.hpp"

#include <utility>

namespace solver::kernels {

class OctalGrundy::State {
 public:
  State(OctalRule rule, Budget& budget)
      : rule_(std::move(rule)), budget_(budget), memory_(budget, "the table of Grundy values") {}

  void extend(std::uint64_t last) {
    if (last < values_.size()) return;
    memory_.resize(effort(rule_, last).bytes);
    values_.reserve(last + 1);
    Pacer pacer(budget_, "Grundy values");
    while (values_.size() <= last) {
      pacer.step(values_.size() / 64);
      values_.push_back(mex(values_.size()));
      while (values_.back() * 2 >= seen_.size()) seen_.resize(seen_.size() * 2);
    }
  }
  std::span<const std::uint32_t> values() const { return values_; }

 private:
  void mark_pairs(std::uint64_t tokens, std::uint64_t least, std::uint32_t beside) {
    for (std::uint64_t part = least; 2 * part + rule_.unequal <= tokens; ++part)
      seen_[beside ^ values_[part] ^ values_[tokens - part]] = 1;
  }
  std::uint32_t mex(std::uint64_t heap) {
    std::ranges::fill(seen_, 0);
    const std::uint64_t most = rule_.tail.empty() ? std::min(heap, rule_.digits.size()) : heap;
    for (std::uint64_t take = 0; take <= most; ++take) {
      const unsigned digit = rule_.digit(take);
      const std::uint64_t left = heap - take;
      if ((digit & 1) && take > 0 && left == 0) seen_[0] = 1;
      if ((digit & 2) && take > 0 && left > 0) seen_[values_[left]] = 1;
      if (digit & 4) mark_pairs(left, 1, 0);
      if (digit & 8)
        for (std::uint64_t part = 1; 3 * part <= left; ++part)
          mark_pairs(left - part, part + rule_.unequal, values_[part]);
    }
    return std::ranges::find(seen_, 0) - seen_.begin();
  }

  OctalRule rule_;
  Budget& budget_;
  Reservation memory_;
  std::vector<std::uint32_t> values_;
  std::vector<std::uint16_t> seen_ = std::vector<std::uint16_t>(2);
};

OctalGrundy::OctalGrundy(OctalRule rule, Budget& budget)
    : state_(std::make_unique<State>(std::move(rule), budget)) {}
OctalGrundy::OctalGrundy(OctalGrundy&& other) noexcept = default;
OctalGrundy& OctalGrundy::operator=(OctalGrundy&& other) noexcept = default;
OctalGrundy::~OctalGrundy() = default;

Effort OctalGrundy::effort(const OctalRule& /*rule*/, std::uint64_t last) {
  const double heaps = static_cast<double>(last) + 1;
  return {8 * heaps, heaps * 2e-6};
}

void OctalGrundy::extend(std::uint64_t last) { state_->extend(last); }
std::span<const std::uint32_t> OctalGrundy::values() const { return state_->values(); }

}  // namespace solver::kernels
