#pragma once

#include "report/format.hpp"
#include "report/output.hpp"

namespace solver {

// Streams rows, each a map with the same keys, in any format.
class RowWriter {
 public:
  // JSON has the entries of `heading`, and then the rows under "results". A b-file takes rows of
  // two integers. Text takes its column widths from the first rows.
  RowWriter(Output& output, Format format, std::vector<std::string> columns, const Data& heading);

  void write(const Data& row);
  // `ending` holds entries that follow the rows in JSON.
  void finish(const Data& ending = {});

 private:
  void flush_text();

  Output& output_;
  Format format_;
  std::vector<std::string> columns_;
  std::size_t written_ = 0;
  std::vector<std::vector<std::string>> held_;
  std::vector<std::size_t> widths_;
  bool header_shown_ = false;
};

// The keys of a map.
std::vector<std::string> columns_of(const Data& row);

}  // namespace solver
