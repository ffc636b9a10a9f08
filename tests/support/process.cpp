#include "support/process.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace support {
namespace {

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& added) {
  std::vector<std::string> all = added;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    const std::string name = text.substr(0, text.find('=') + 1);
    if (std::ranges::none_of(added, [&](const auto& own) { return own.starts_with(name); }))
      all.push_back(text);
  }
  return all;
}

}  // namespace

Finished run_program(const std::vector<std::string>& command, const Launch& launch) {
  const Scratch scratch;
  const std::array streams{scratch.write("in", launch.input), scratch.write("out", ""),
                           scratch.write("err", "")};
  const std::string folder = launch.folder.empty() ? source_dir().string() : launch.folder;
  std::vector<std::string> words = command;
  std::vector<std::string> variables = environment_with(launch.environment);
  const std::vector<char*> argv = c_strings(words);
  const std::vector<char*> envp = c_strings(variables);

  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot start " + command.front());
  if (child == 0) {
    for (int stream = 0; stream < 3; ++stream)
      dup2(open(streams[stream].c_str(), O_RDWR | O_CLOEXEC), stream);
    if (chdir(folder.c_str()) == 0) execvpe(argv[0], argv.data(), envp.data());
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(streams[1]),
          read_file(streams[2]), taken.count(), static_cast<double>(usage.ru_maxrss) / 1024};
}

std::string solver_path() { return binary_dir() / "bin" / "solver"; }

Finished run_solver(std::vector<std::string> arguments, const Launch& launch) {
  arguments.insert(arguments.begin(), solver_path());
  return run_program(arguments, launch);
}

nlohmann::json solver_json(std::vector<std::string> arguments, const std::string& input) {
  arguments.insert(arguments.end(), {"--format", "json"});
  const Finished run = run_solver(std::move(arguments), {.input = input});
  if (run.status != 0)
    throw std::runtime_error("exit " + std::to_string(run.status) + ": " + run.err);
  return nlohmann::json::parse(run.out);
}

}  // namespace support
