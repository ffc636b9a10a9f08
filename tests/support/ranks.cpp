#include "support/ranks.hpp"

#include <unistd.h>

#include "support/files.hpp"

namespace support {

std::string why_no_ranks() {
  if (!std::filesystem::exists(binary_dir() / "lib/solver/mpi.so")) return "this build has no MPI";
  if (run_isolated({"true"}).status != 0) return "a network namespace cannot be made";
  if (run_isolated({"mpirun", "--version"}).out.find("Open MPI") == std::string::npos)
    return "Open MPI's mpirun is not installed";
  return {};
}

Finished run_isolated(const std::vector<std::string>& command, Launch launch) {
  const Scratch session;
  launch.environment.insert(
      launch.environment.end(),
      {"OMPI_ALLOW_RUN_AS_ROOT=1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1", "HWLOC_COMPONENTS=-gl",
       "OMPI_MCA_pml=ob1", "OMPI_MCA_btl=self,vader,tcp", "OMPI_MCA_odls_base_sigkill_timeout=0",
       "TMPDIR=" + session.path()});
  std::vector<std::string> words{"timeout",
                                 "600",
                                 "unshare",
                                 geteuid() == 0 ? "-n" : "-rn",
                                 "sh",
                                 "-c",
                                 R"(PATH=$PATH:/usr/sbin; ip link set lo up && exec "$@")",
                                 "sh"};
  words.insert(words.end(), command.begin(), command.end());
  return run_program(words, launch);
}

Finished run_solver_on_ranks(unsigned ranks, const std::vector<std::string>& arguments,
                             const Launch& launch) {
  std::vector<std::string> words{"mpirun",    "-n",   std::to_string(ranks), "--oversubscribe",
                                 "--bind-to", "none", solver_path()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return run_isolated(words, launch);
}

}  // namespace support
