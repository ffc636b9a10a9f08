#pragma once

#include <numeric>

#include "sdk/ranges.hpp"

namespace subtraction {

using namespace solver::sdk;

// What `take` names: a list, a formula in k = 1, 2, ..., or every positive number.
class Amounts {
 public:
  Amounts(const Host& host, const Data& take, Word largest_heap) : host_(host), source_(take) {
    if (take.is_map()) take.fail("expected a list such as [1, 3, 4], or a formula such as k^2");
    if (!take.is_null() && !take.is_list() && !is_range(take))
      formula_.emplace(host, take, std::vector<std::string>{"k"});
    finite_ = !take.is_null() && !(formula_ && formula_->uses(0));
    if (finite_) {
      listed_ = positive_set(host, take);
    } else {
      list_first_terms(largest_heap);
    }
  }

  // Empty unless the set is known to be finite.
  std::span<const Word> finite_set() const {
    return std::span(listed_).first(finite_ ? listed_.size() : 0);
  }
  bool is_any() const { return source_.is_null(); }

  // In increasing order, until `visit` returns false.
  template <class Visit>
  void up_to(Word most, Visit&& visit) const {
    for (const Word amount : listed_)
      if (amount > most || !visit(amount)) return;
    if (finite_) return;
    for (Term term = unlisted_; term.value <= most; term = after(term))
      if (!visit(static_cast<Word>(term.value))) return;
  }

  // A lower bound, where a formula runs on past the listed terms.
  double count_up_to(Word most) const {
    const auto count =
        static_cast<double>(std::ranges::upper_bound(listed_, most) - listed_.begin());
    return is_any() ? static_cast<double>(most) : count;
  }

  // About how many heaps can follow this one.
  double heaps_after(Word heap) const {
    Word divisor = 0;
    double combinations = 1;
    double kinds = 0;
    for (const Word amount : std::span(listed_).first(std::min<std::size_t>(listed_.size(), 64))) {
      if (amount > heap) break;
      divisor = std::gcd(divisor, amount);
      const Word times = heap / amount;
      combinations *= 1 + static_cast<double>(times) / ++kinds;
    }
    const Word multiples = divisor == 0 ? 0 : heap / divisor;
    return std::min(combinations, static_cast<double>(multiples) + 1);
  }

 private:
  struct Term {
    Word k;
    Integer value;
  };

  // Terms past the largest heap are listed too, to catch a formula that comes back down.
  void list_first_terms(Word largest_heap) {
    constexpr std::size_t most_listed = 1 << 16;
    constexpr Integer far = Integer{1} << 32;  // where a fast formula's next term may overflow
    int spare = 64;
    for (unlisted_ = after({0, 0}); listed_.size() < most_listed; unlisted_ = after(unlisted_)) {
      if (unlisted_.value > largest_heap && (unlisted_.value > far || --spare == 0)) break;
      listed_.push_back(static_cast<Word>(unlisted_.value));
    }
  }

  // The next larger term. Repeats, as at the start of fib(k), are passed over.
  Term after(Term term) const {
    constexpr Word most_repeats = 1 << 20;
    for (Word k = term.k + 1; k - term.k <= most_repeats; ++k) {
      if (k % 4096 == 0) host_.keep_going();
      const Integer value = formula_ ? (*formula_)(k) : Integer{k};
      if (value > term.value) return {k, value};
      if (value == 0 && k == 1)
        source_.fail("'" + source_.text() + "' is 0 at k = 1, but a move must take something");
      if (value < term.value)
        source_.fail("'" + source_.text() + (value < 0 ? "' is negative" : "' falls") + " at k = " +
                     std::to_string(k) + ": a formula must rise; give other sets as a list");
    }
    source_.fail("'" + source_.text() + "' stops rising: give a finite set as a list");
  }

  Host host_;
  Data source_;
  std::optional<Formula> formula_;
  bool finite_ = false;
  std::vector<Word> listed_;
  Term unlisted_{};  // the first term after those listed
};

}  // namespace subtraction
