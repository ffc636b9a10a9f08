#pragma once

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <utility>

#include "helpers.hpp"

namespace teach_test {

// The program on a pseudo-terminal, as a person would run it.
class Terminal {
 public:
  explicit Terminal(const Words& arguments) {
    Words words = Words{support::solver_path()} + arguments;
    std::vector<char*> argv;
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    child_ = forkpty(&keyboard_, nullptr, nullptr, nullptr);
    if (child_ < 0) throw std::runtime_error("cannot open a pseudo-terminal");
    if (child_ > 0) return;
    execv(argv[0], argv.data());
    _exit(127);
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() {
    if (child_ > 0 && kill(child_, SIGKILL) == 0) waitpid(child_, nullptr, 0);
    close(keyboard_);
  }

  // What appears up to the next prompt, or the program's end.
  std::string screen() {
    constexpr int hung_after_ms = 60'000;
    std::string text;
    pollfd ready{keyboard_, POLLIN, 0};
    for (char letter = 0; !text.ends_with("You> ");) {
      if (poll(&ready, 1, hung_after_ms) != 1) FAIL("nothing follows: " << text);
      if (read(keyboard_, &letter, 1) != 1) break;
      if (letter != '\r') text += letter;
    }
    return text;
  }

  std::string type(const std::string& keys) {
    REQUIRE(write(keyboard_, keys.data(), keys.size()) == std::ssize(keys));
    return screen();
  }

  int exit_status() {
    int status = 0;
    waitpid(std::exchange(child_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

 private:
  int keyboard_ = -1;
  pid_t child_ = 0;
};

}  // namespace teach_test
