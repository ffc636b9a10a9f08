#pragma once

#include <string>
#include <vector>

#include "core/data.hpp"

namespace solver::teach {

using Rows = std::vector<std::vector<std::string>>;

// Builds an explanation: a list of maps with one key each, as in abi/capabilities.h.
class Blocks {
 public:
  void text(std::string paragraph);
  // An empty picture adds nothing.
  void picture(std::string lines);
  // The first row is the header. A column that is empty below it is left out.
  void table(const Rows& rows);
  void append(const Data& blocks);

  bool has_table() const;
  const Data& data() const { return blocks_; }

 private:
  Data blocks_ = Data::list();
};

// The value of a `table` block.
Rows rows_of(const Data& table);

// For a terminal: paragraphs wrapped, pictures and tables indented.
std::string blocks_text(const Data& blocks);

}  // namespace solver::teach
