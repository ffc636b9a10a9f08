#include "report/pictures/graphviz.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <memory>
#include <thread>

#include "core/errors.hpp"

namespace solver::pictures {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using TemporaryFile = std::unique_ptr<std::FILE, CloseFile>;

TemporaryFile temporary_with(const std::string& text) {
  TemporaryFile file(std::tmpfile());
  if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0)
    throw WriteError("cannot write a temporary file for Graphviz");
  return file;
}

std::string contents_of(std::FILE* file) {
  std::string text;
  std::array<char, 1 << 14> block{};
  std::rewind(file);
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file))
    text.append(block.data(), size);
  return text;
}

double resident_bytes(pid_t process) {
  double mapped = 0;
  double resident = 0;
  std::ifstream("/proc/" + std::to_string(process) + "/statm") >> mapped >> resident;
  return resident * static_cast<double>(sysconf(_SC_PAGESIZE));
}

bool succeeds(pid_t child, Budget& budget) {
  int status = 0;
  try {
    Reservation memory(budget, "Graphviz");
    while (waitpid(child, &status, WNOHANG) == 0) {
      budget.progress("laying the graph out");
      memory.resize(resident_bytes(child));
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  } catch (...) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    throw;
  }
  budget.check();  // Ctrl-C reaches the child too
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

}  // namespace

std::string run_graphviz(const std::string& source, const std::string& format, Budget& budget) {
  const TemporaryFile input = temporary_with(source);
  const TemporaryFile output = temporary_with("");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(input.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(output.get()), STDOUT_FILENO);
  std::string program = "dot";
  std::string flag = "-T" + format;
  const std::array<char*, 3> arguments{program.data(), flag.data(), nullptr};
  pid_t child = 0;
  const int failure = posix_spawnp(&child, "dot", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0)
    throw WriteError("drawing a graph needs the program `dot`: install graphviz, or write DOT");
  if (!succeeds(child, budget)) throw WriteError("Graphviz could not draw the graph");
  return contents_of(output.get());
}

}  // namespace solver::pictures
