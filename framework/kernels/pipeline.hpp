#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <vector>

namespace solver::kernels {

// Threads that follow each other through a table. Each publishes a number that only grows, and
// may wait for another's. What a thread wrote before publishing is visible after the wait.
class Pipeline {
 public:
  explicit Pipeline(unsigned threads) : marks_(threads) {}

  unsigned threads() const { return static_cast<unsigned>(marks_.size()); }
  unsigned before(unsigned thread) const { return (thread == 0 ? threads() : thread) - 1; }

  // Runs work(thread) on every thread. If one throws, those that wait give up too.
  void run(const std::function<void(unsigned)>& work);

  void publish(unsigned thread, std::uint64_t mark) {
    marks_[thread].value.store(mark, std::memory_order_release);
  }
  // Returns the thread's mark, once that is at least `mark`.
  std::uint64_t await(unsigned thread, std::uint64_t mark) const;

 private:
  struct alignas(128) Counter {
    std::atomic<std::uint64_t> value{0};
  };
  std::vector<Counter> marks_;
  std::atomic<bool> failed_{false};
};

}  // namespace solver::kernels
