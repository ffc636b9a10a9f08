#include "kernels/pipeline.hpp"

#include <chrono>
#include <thread>

#include "core/threads.hpp"

namespace solver::kernels {
namespace {

struct Abandoned {};

}  // namespace

void Pipeline::run(const std::function<void(unsigned)>& work) {
  run_on_threads(threads(), [&](unsigned thread) {
    try {
      work(thread);
    } catch (const Abandoned&) {
      return;  // the thread that failed reports why
    } catch (...) {
      failed_ = true;
      throw;
    }
  });
}

std::uint64_t Pipeline::await(unsigned thread, std::uint64_t mark) const {
  // Most waits are microseconds long. A long one means that the other thread needs this core.
  constexpr unsigned spins = 2000;
  constexpr unsigned yields = 500;
  for (unsigned tries = 0;; ++tries) {
    const std::uint64_t reached = marks_[thread].value.load(std::memory_order_acquire);
    if (reached >= mark) return reached;
    if (tries < spins) continue;
    if (failed_) throw Abandoned();
    if (tries < spins + yields)
      std::this_thread::yield();
    else
      std::this_thread::sleep_for(std::chrono::microseconds(50));
  }
}

}  // namespace solver::kernels
