#include "child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>

namespace graph {
namespace {

using namespace solver::sdk;

// What the process has allocated; 0 once it has ended.
Word data_bytes(pid_t process) {
  std::ifstream sizes("/proc/" + std::to_string(process) + "/statm");
  Word pages = 0;
  for (int field = 0; field < 6; ++field) sizes >> pages;
  return pages * sysconf(_SC_PAGESIZE);
}

[[noreturn]] void be_child(const std::function<std::string()>& work, int pipe) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::FILE* const out = fdopen(pipe, "w");
  const std::string result = work();
  std::fwrite(result.data(), 1, result.size(), out);
  _exit(std::fclose(out));
}

struct Child {
  pid_t id = -1;
  int pipe = -1;

  // Whether it ran to its end.
  bool finish() {
    int status = -1;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    id = -1;
    return status == 0;
  }
  ~Child() {
    if (id > 0 && kill(id, SIGKILL) == 0) finish();
    close(pipe);
  }
};

}  // namespace

std::optional<std::string> run_in_child(const std::function<std::string()>& work, const Host& host,
                                        Word memory) {
  const Word inherited = data_bytes(getpid());
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw TooLarge("no more files can be opened");
  Child child{fork(), ends[0]};
  if (child.id == 0) be_child(work, ends[1]);
  close(ends[1]);
  if (child.id < 0) throw TooLarge("no more processes can be started");

  std::string result;
  std::vector<char> block(1 << 16);
  for (ssize_t count = -1; count != 0;) {
    host.keep_going();
    if (data_bytes(child.id) > inherited + memory)
      throw TooLarge("reading the graph takes more than the " + std::to_string(memory >> 20) +
                     " MiB of memory that it may use");
    pollfd waiting{child.pipe, POLLIN};
    count = poll(&waiting, 1, 5) > 0 ? read(child.pipe, block.data(), block.size()) : -1;
    if (count > 0) result.append(block.data(), count);
  }
  return child.finish() ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace graph
