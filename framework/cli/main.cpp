#include <unistd.h>

#include <csignal>

#include "cli/messages.hpp"
#include "cli/parse.hpp"
#include "core/budget.hpp"
#include "report/output.hpp"

namespace {

// The first Ctrl-C lets work stop cleanly. A second, for a plugin that hangs, ends it at once.
void on_interrupt(int) {
  if (solver::Budget::interrupted()) _exit(solver::exit_interrupted);
  solver::Budget::interrupt();
}

void handle_signals() {
  struct sigaction action {};  // no SA_RESTART, so that a wait for input ends too
  action.sa_handler = on_interrupt;
  sigaction(SIGINT, &action, nullptr);
  std::signal(SIGPIPE, SIG_DFL);  // a closed pipe ends the program quietly
  std::signal(SIGXFSZ, SIG_IGN);  // a file size limit is then a failed write like any other
}

int fail(std::string_view message, solver::ExitStatus status) {
  const bool interrupted = solver::Budget::interrupted();
  solver::cli::complain(interrupted ? "interrupted" : message);
  return interrupted ? solver::exit_interrupted : status;
}

}  // namespace

int main(int argc, char** argv) {
  handle_signals();
  try {
    const solver::cli::Invocation invocation = solver::cli::parse_command_line(argc, argv);
    if (invocation.command != nullptr) return invocation.command->run(invocation.arguments);
    solver::write_output(invocation.reply);
    return solver::exit_done;
  } catch (const solver::Error& error) {
    return fail(error.what(), error.status());
  } catch (const std::bad_alloc&) {
    return fail("the system has no more memory: set --memory lower", solver::exit_limit);
  } catch (const std::exception& error) {
    return fail(error.what(), solver::exit_bad_input);
  }
}
