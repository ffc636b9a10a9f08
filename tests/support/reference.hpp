#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace support {

struct Row {
  std::map<std::string, std::string> cells;

  const std::string& text(const std::string& column) const { return cells.at(column); }
  std::uint64_t number(const std::string& column) const { return std::stoull(text(column)); }
};

// The rows of ../shared/reference/NAME.tsv. Where that folder is absent, this prints a line
// starting "SKIPPED", which `./dev test` repeats, and returns no rows.
std::vector<Row> reference(std::string_view name);

}  // namespace support
