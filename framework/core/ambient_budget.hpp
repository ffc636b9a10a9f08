#pragma once

#include <utility>

#include "core/budget.hpp"

namespace solver {

// While this lives, code on this thread that is handed no budget, such as a slow function of an
// expression, heeds this one. Threads from run_on_threads inherit it.
class AmbientBudget {
 public:
  explicit AmbientBudget(Budget& budget) : outer_(std::exchange(current_, &budget)) {}
  AmbientBudget(const AmbientBudget&) = delete;
  AmbientBudget& operator=(const AmbientBudget&) = delete;
  ~AmbientBudget() { current_ = outer_; }

  // Where none is set, one that has the default limits.
  static Budget& get() {
    static Budget fallback;
    return current_ != nullptr ? *current_ : fallback;
  }

 private:
  static inline thread_local Budget* current_ = nullptr;
  Budget* outer_;
};

}  // namespace solver
