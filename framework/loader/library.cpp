#include "loader/library.hpp"

#include <elf.h>
#include <fmt/format.h>
#include <link.h>

#include <boost/dll/shared_library.hpp>
#include <cstring>
#include <fstream>
#include <map>
#include <mutex>

namespace solver {
namespace {

// The dynamic loader maps a file without checking its length, and dies of SIGBUS on a short one.
void check_library_file(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(path)) throw std::runtime_error("there is no such file");
  const std::uintmax_t size = std::filesystem::file_size(path);
  std::ifstream file(path, std::ios::binary);
  ElfW(Ehdr) header{};
  file.read(reinterpret_cast<char*>(&header), sizeof header);
  if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
    throw std::runtime_error("it is not a shared library");
  file.seekg(static_cast<std::streamoff>(header.e_phoff));
  for (unsigned index = 0; index < header.e_phnum && file; ++index) {
    ElfW(Phdr) segment{};
    file.read(reinterpret_cast<char*>(&segment), sizeof segment);
    if (segment.p_offset > size || segment.p_filesz > size - segment.p_offset)
      file.setstate(std::ios::failbit);
  }
  if (!file) throw std::runtime_error("the file is truncated: build or copy it again");
}

// Boost wraps the dynamic loader's message in its own, and adds an unrelated errno.
std::string loader_message(const std::string& wrapped) {
  const std::size_t start = wrapped.find("message: ");
  const std::size_t end = wrapped.rfind("): ");
  if (start == std::string::npos || end == std::string::npos || end < start) return wrapped;
  return wrapped.substr(start + 9, end - start - 9);
}

const solver_plugin& open_library(const std::filesystem::path& path) {
  check_library_file(path);
  // Never unloaded, even at exit or after a failure: an exception or thread may still need it.
  static auto* const libraries = new std::vector<boost::dll::shared_library>;
  try {
    // Binding every symbol now makes a missing one an error here, not a crash at its first call.
    libraries->emplace_back(path, boost::dll::load_mode::rtld_now);
  } catch (const std::system_error& error) {
    throw std::runtime_error(loader_message(error.what()));
  }
  const boost::dll::shared_library& library = libraries->back();
  if (!library.has("solver_plugin_entry"))
    throw std::runtime_error("it has no solver_plugin_entry: add SOLVER_PLUGIN(...) to its source");
  const solver_plugin* plugin = library.get<const solver_plugin*()>("solver_plugin_entry")();
  if (plugin == nullptr) throw std::runtime_error("its solver_plugin_entry returned nothing");
  if (plugin->abi_version != SOLVER_ABI_VERSION)
    throw std::runtime_error(fmt::format("it is for interface version {}, and this program has {}",
                                         plugin->abi_version, SOLVER_ABI_VERSION));
  if (plugin->size < sizeof(solver_plugin) || plugin->name == nullptr || plugin->create == nullptr)
    throw std::runtime_error("its solver_plugin table is incomplete");
  return *plugin;
}

}  // namespace

const solver_plugin& load_plugin(const std::filesystem::path& path, const Mark& mark) {
  static std::mutex mutex;
  static std::map<std::filesystem::path, const solver_plugin*> loaded;
  const std::scoped_lock lock(mutex);
  try {
    const solver_plugin*& plugin = loaded[path];
    if (plugin == nullptr) plugin = &open_library(path);
    return *plugin;
  } catch (const std::exception& error) {
    throw InputError(fmt::format("cannot load plugin {}: {}", path.string(), error.what()), mark);
  }
}

}  // namespace solver
