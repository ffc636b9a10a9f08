#include "support/reference.hpp"

#include <iostream>
#include <sstream>

#include "support/files.hpp"

namespace support {

std::vector<Row> reference(std::string_view name) {
  const auto folder = source_dir().parent_path() / "shared" / "reference";
  if (!std::filesystem::exists(folder)) {
    std::cout << "SKIPPED: the published values in " << name << ".tsv need ../shared/reference\n";
    return {};
  }
  std::istringstream lines(read_file(folder / (std::string(name) + ".tsv")));
  std::vector<std::string> header;
  std::vector<Row> rows;
  for (std::string line; std::getline(lines, line);) {
    if (line.empty() || line.starts_with('#')) continue;
    std::vector<std::string> cells;
    std::istringstream fields(line);
    for (std::string cell; std::getline(fields, cell, '\t');) cells.push_back(cell);
    if (header.empty()) {
      header = cells;
      continue;
    }
    cells.resize(header.size());
    Row& row = rows.emplace_back();
    for (std::size_t i = 0; i < header.size(); ++i) row.cells[header[i]] = cells[i];
  }
  if (rows.empty()) throw std::runtime_error("no rows in " + std::string(name) + ".tsv");
  return rows;
}

}  // namespace support
