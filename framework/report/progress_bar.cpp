#include "report/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

namespace solver {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::string_view erase_line = "\r\x1b[K";

struct BarState {
  std::mutex mutex;
  Clock::time_point start = Clock::now();
  Clock::time_point drawn_at;
  bool visible = false;
};

BarState& bar_state() {
  static BarState state;
  return state;
}

void draw_bar(std::string_view task, double fraction) {
  using std::chrono_literals::operator""ms;
  constexpr std::size_t width = 24;
  BarState& state = bar_state();
  const std::scoped_lock lock(state.mutex);
  const Clock::time_point now = Clock::now();
  if (now - state.start < 1000ms || now - state.drawn_at < 100ms) return;
  state.drawn_at = now;
  state.visible = true;
  std::string bar(width, ' ');
  std::string share;
  if (fraction < 0) {
    bar.replace((now - state.start) / 100ms % (width - 2), 3, "<=>");
  } else {
    fraction = std::min(fraction, 1.0);
    std::fill_n(bar.begin(), static_cast<std::size_t>(fraction * width), '=');
    share = fmt::format(" {:3.0f}%", 100 * fraction);
  }
  const std::string line = fmt::format("{}[{}]{} {} s  {:.36}", erase_line, bar, share,
                                       (now - state.start) / 1000ms, task);
  std::fputs(line.c_str(), stderr);
}

}  // namespace

Budget::Observer progress_bar() {
  if (isatty(STDERR_FILENO) == 0) return {};
  clear_progress_bar();
  return draw_bar;
}

void clear_progress_bar() {
  BarState& state = bar_state();
  const std::scoped_lock lock(state.mutex);
  if (state.visible) std::fputs(erase_line.data(), stderr);
  state.visible = false;
  state.start = Clock::now();
}

}  // namespace solver
