#pragma once

#include <functional>

namespace solver {

// Runs work(0) to work(count - 1) at the same time, the first on this thread. Once all have
// ended it rethrows the first exception, so workers that wait for each other must also watch
// for one that has given up.
void run_on_threads(unsigned count, const std::function<void(unsigned)>& work);

}  // namespace solver
