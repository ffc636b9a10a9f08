#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "config/limits.hpp"
#include "config/yaml.hpp"
#include "core/wording.hpp"

namespace solver {
namespace {

[[noreturn]] void refuse_input(int error, const Mark& mark) {
  if (error == EINTR) throw Interrupted();
  if (error == EISDIR) throw InputError("this is a folder, not a file", mark);
  if (error == ENOENT) throw InputError("no such file", mark);
  throw InputError("cannot be read: " + std::generic_category().message(error), mark);
}

struct FileCloser {
  void operator()(std::FILE* file) const {
    if (file != stdin) std::fclose(file);
  }
};

}  // namespace

std::string read_input(const std::string& path) {
  const Mark mark = Mark::in(path == "-" ? "standard input" : path);
  const std::unique_ptr<std::FILE, FileCloser> file(path == "-" ? stdin
                                                                : std::fopen(path.c_str(), "rb"));
  if (!file) refuse_input(errno, mark);
  std::string bytes;
  std::array<char, 16384> block{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) refuse_input(errno, mark);
    if (bytes.size() + count > input_limits::file_bytes)
      throw InputError(
          fmt::format("larger than the limit of {}", describe_bytes(input_limits::file_bytes)),
          mark);
    bytes.append(block.data(), count);
  }
  return bytes;
}

}  // namespace solver
