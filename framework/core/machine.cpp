// The default limits: what this machine, container and process allow.

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>

#include "core/budget.hpp"

namespace solver {
namespace {

// A file that is absent or says "max" sets no limit.
void lower_to_file(std::size_t& bytes, const std::string& path) {
  std::size_t limit = 0;
  if (std::ifstream(path) >> limit) bytes = std::min(bytes, limit);
}

// A limit on any enclosing control group binds this process too.
void lower_to_control_groups(std::size_t& bytes) {
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) continue;
    std::string folder = unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
    const char* file = unified ? "/memory.max" : "/memory.limit_in_bytes";
    const std::size_t root = folder.size();
    folder += line.substr(line.find(':', line.find(':') + 1) + 1);
    for (; folder.size() >= root; folder.resize(folder.rfind('/')))
      lower_to_file(bytes, folder + file);
  }
}

std::size_t allowed_memory() {
  auto bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  lower_to_control_groups(bytes);
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
  }
  return bytes;
}

}  // namespace

std::size_t Limits::default_memory() {
  static const std::size_t bytes = allowed_memory() / 4 * 3;
  return bytes;
}

unsigned Limits::default_threads() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
  return static_cast<unsigned>(std::max(1, CPU_COUNT(&allowed)));
}

}  // namespace solver
