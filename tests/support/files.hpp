#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace support {

std::filesystem::path source_dir();
std::filesystem::path binary_dir();
std::string read_file(const std::filesystem::path& path);

// A temporary folder, removed with all that it holds.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(std::string_view name = {}) const { return (folder_ / name).string(); }
  // Returns the file's path.
  std::string write(std::string_view name, std::string_view content) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace support
