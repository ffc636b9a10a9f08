#include "kernels/pipeline.hpp"

#include <sched.h>

#include <chrono>
#include <thread>

#include "core/threads.hpp"

namespace solver::kernels {
namespace {

struct Abandoned {};

// Linux may start a thread on its parent's core, and leave the two there for longer than a small
// table takes, as they look like one busy thread. This moves it `steps` cores on and frees it
// again.
#ifdef __linux__
int current_core() { return sched_getcpu(); }

void move_on_from(int core, unsigned steps) {
  cpu_set_t allowed;
  if (core < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  for (steps %= CPU_COUNT(&allowed); steps > 0;) {
    core = (core + 1) % CPU_SETSIZE;
    if (CPU_ISSET(core, &allowed)) --steps;
  }
  cpu_set_t chosen;
  CPU_ZERO(&chosen);
  CPU_SET(core, &chosen);
  if (sched_setaffinity(0, sizeof chosen, &chosen) == 0)
    sched_setaffinity(0, sizeof allowed, &allowed);
}
#else
int current_core() { return -1; }
void move_on_from(int, unsigned) {}
#endif

}  // namespace

void Pipeline::run(const std::function<void(unsigned)>& work) {
  if (threads() == 1) return work(0);
  const int first_core = current_core();
  run_on_threads(threads(), [&](unsigned thread) {
    if (thread > 0)
      move_on_from(first_core, thread);
    else
      std::this_thread::yield();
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
