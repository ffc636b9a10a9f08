#include <fmt/format.h>

#include <filesystem>

#include "harness.hpp"

namespace {

void list_suites() {
  for (const auto& [name, suite] : bench::suites()) fmt::print("{:<14} {}\n", name, suite->summary);
}

int run_benchmarks(const bench::Words& words) {
  std::map<std::string, std::string> peers;
  bench::Words chosen;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (words[index] == "--list") {
      list_suites();
      return 0;
    }
    if (words[index] == "--peer") {
      const std::string peer = ++index < words.size() ? words[index] : "";
      const std::size_t equals = peer.find('=');
      if (equals == std::string::npos) throw std::runtime_error("--peer takes NAME=PATH");
      peers[peer.substr(0, equals)] = std::filesystem::absolute(peer.substr(equals + 1));
    } else if (bench::suites().contains(words[index])) {
      chosen.push_back(words[index]);
    } else {
      throw std::runtime_error("there is no suite '" + words[index] + "': see --list");
    }
  }
  if (chosen.empty())
    for (const auto& [name, suite] : bench::suites()) chosen.push_back(name);
  bench::Bench bench(peers);
  for (const std::string& name : chosen) {
    fmt::print("{}: {}\n", name, bench::suites().at(name)->summary);
    bench::suites().at(name)->run(bench);
  }
  return bench.all_right() ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run_benchmarks({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    fmt::print(stderr, "benchmarks: {}\n", error.what());
    return 2;
  }
}
