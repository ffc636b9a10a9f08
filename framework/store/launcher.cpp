#include "store/launcher.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/errors.hpp"
#include "loader/search.hpp"

namespace solver::store {

tiered::Network* join_network() {
  constexpr std::array signs{"OMPI_COMM_WORLD_SIZE", "PMIX_RANK", "PMI_RANK"};
  if (std::ranges::none_of(signs, [](const char* name) { return std::getenv(name) != nullptr; }))
    return nullptr;
  const std::filesystem::path path = install_prefix() / SOLVER_MPI_MODULE;
  if (!std::filesystem::exists(path))
    throw InputError(
        "this solver was built without MPI: run it with no launcher, or install libopenmpi-dev and "
        "build it again");
  // Global, as MPI's own components look for its symbols there. It is never closed.
  void* module = dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
  void* join = module != nullptr ? dlsym(module, "solver_join_network_1") : nullptr;
  if (join == nullptr) throw InputError(fmt::format("MPI cannot be loaded: {}", dlerror()));
  return reinterpret_cast<tiered::Network* (*)()>(join)();
}

}  // namespace solver::store
