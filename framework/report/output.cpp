#include "report/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "core/budget.hpp"
#include "core/errors.hpp"
#include "report/progress_bar.hpp"

namespace solver {

Output::Output(const std::optional<std::string>& path) : descriptor_(STDOUT_FILENO) {
  if (!path || *path == "-") return;
  name_ = *path;
  struct stat existing {};
  const bool exists = stat(path->c_str(), &existing) == 0;
  if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = open(path->c_str(), O_WRONLY | O_CLOEXEC);  // a device or pipe cannot be renamed
  } else {
    target_ = exists ? std::filesystem::canonical(*path) : std::filesystem::path(*path);
    unsigned attempt = 0;
    do {
      temporary_ = fmt::format("{}.{}-{}.part", target_.string(), getpid(), attempt++);
      descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (descriptor_ < 0 && errno == EEXIST);
    if (exists && descriptor_ >= 0) fchmod(descriptor_, existing.st_mode & 0777);
  }
  if (descriptor_ < 0) fail();
}

Output::~Output() {
  if (descriptor_ == STDOUT_FILENO) {
    try {
      flush();
    } catch (const Error&) {
      buffer_.clear();  // whatever kept finish() from being called is the error to report
    }
    return;
  }
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void Output::fail() const {
  throw WriteError(fmt::format("cannot write {}: {}", name_, std::strerror(errno)));
}

void Output::flush() {
  if (descriptor_ == STDOUT_FILENO && isatty(descriptor_) != 0) clear_progress_bar();
  const std::string text = std::exchange(buffer_, {});
  for (std::string_view left = text; !left.empty();) {
    const ssize_t written = ::write(descriptor_, left.data(), left.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) left.remove_prefix(static_cast<std::size_t>(written));
    if (!left.empty() && Budget::interrupted()) throw Interrupted();
  }
}

void Output::finish() {
  flush();
  if (temporary_.empty()) return;
  if (fsync(descriptor_) != 0 || close(std::exchange(descriptor_, -1)) != 0 ||
      rename(temporary_.c_str(), target_.c_str()) != 0)
    fail();
  temporary_.clear();
}

void write_output(std::string_view text, const std::optional<std::string>& path) {
  Output output(path);
  output.write(text);
  output.finish();
}

}  // namespace solver
