#include "engines/heap_values/heap_values.hpp"

#include <bit>
#include <functional>
#include <numeric>

#include "core/capabilities.hpp"
#include "engines/mex.hpp"

namespace solver {
namespace {

class OctalValues final : public HeapValues {
 public:
  OctalValues(const solver_octal& table, Budget& budget) : kernel_(octal_rule(table), budget) {}

  std::span<const std::uint32_t> up_to(Word last) override {
    kernel_.extend(last);
    return kernel_.values().first(last + 1);
  }

 private:
  kernels::OctalGrundy kernel_;
};

// A finite set, in either play. Unlike the subtraction kernel, this goes on from where it stopped.
class FiniteSubtractionValues final : public HeapValues {
 public:
  FiniteSubtractionValues(const Game& game, Budget& budget)
      : takes_(takes_of(game, subtraction_of(game)->largest_take, budget)),
        final_value_(game.misere() ? 1 : 0),
        memory_(budget, "the table of Grundy values"),
        pacer_(budget, "Grundy values") {}

  std::span<const std::uint32_t> up_to(Word last) override {
    if (last >= values_.size()) {
      memory_.resize(4.0 * (static_cast<double>(last) + static_cast<double>(values_.capacity())));
      values_.reserve(last + 1);
    }
    for (Word heap = values_.size(); heap <= last; ++heap) {
      const kernels::Takes takes = kernels::takes_up_to(takes_, heap);
      pacer_.step(1 + takes.size() / 16);
      mex_.clear();
      for (const Word take : takes) mex_.add(values_[heap - take]);
      values_.push_back(takes.empty() ? final_value_ : static_cast<std::uint32_t>(mex_.value()));
    }
    return std::span(values_).first(last + 1);
  }

 private:
  std::vector<Word> takes_;
  std::uint32_t final_value_;
  std::vector<std::uint32_t> values_;
  Reservation memory_;
  Mex mex_;
  Pacer pacer_;
};

bool has_finite_takes(const Game& game) {
  return subtraction_of(game) != nullptr && subtraction_of(game)->largest_take != 0;
}

}  // namespace

const solver_octal* octal_of(const Game& game) {
  return game.misere() ? nullptr : game.capability<solver_octal>(SOLVER_OCTAL);
}

kernels::OctalRule octal_rule(const solver_octal& table) {
  return {{table.digits, table.digits + table.digit_count},
          {table.tail, table.tail + table.tail_count},
          table.unequal != 0};
}

std::optional<PeriodTheorem> period_theorem(const Game& game) {
  // A larger take could not be reached, and would overflow the theorem's bound.
  constexpr Word longest_window = Word{1} << 62;
  if (has_finite_takes(game))
    return PeriodTheorem{std::min(subtraction_of(game)->largest_take, longest_window), 1};
  const solver_octal* octal = octal_of(game);
  if (octal == nullptr || octal->tail_count > 0 || octal->unequal != 0) return std::nullopt;
  const unsigned bits =
      std::accumulate(octal->digits, octal->digits + octal->digit_count, 2U, std::bit_or<>());
  return PeriodTheorem{std::max<Word>(octal->digit_count, 1) - 1, Word{std::bit_width(bits)} - 1};
}

std::unique_ptr<HeapValues> HeapValues::of(const Game& game, Budget& budget) {
  if (has_finite_takes(game)) return std::make_unique<FiniteSubtractionValues>(game, budget);
  if (const solver_octal* octal = octal_of(game))
    return std::make_unique<OctalValues>(*octal, budget);
  return nullptr;
}

Word next_period_bound(Word bound, Word limit) {
  const Word step = std::max<Word>(bound / 4, 128);
  return limit - bound <= step ? limit : bound + step;
}

}  // namespace solver
