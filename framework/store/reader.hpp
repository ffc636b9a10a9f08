#pragma once

#include <map>
#include <mutex>

#include "core/budget.hpp"
#include "store/block.hpp"
#include "store/records.hpp"

namespace solver::store {

// Reads cells of a finished table, and only the blocks that hold them. Any thread may call it.
// Every failure is an InputError that names the file.
class TableReader {
 public:
  explicit TableReader(const std::string& path);

  const std::string& name() const { return name_; }
  const std::string& header() const { return header_; }
  std::size_t arrays() const { return arrays_.size(); }
  Word cell(std::size_t array, Word index);
  std::string packed_block(std::size_t array, std::size_t block);
  // Reads every byte, and returns how many there are.
  Word verify(Budget& budget);

  [[noreturn]] void fail_damaged() const;

 private:
  [[noreturn]] void fail(std::string_view cause) const;
  template <class Read>
  auto guard(Read read) const;
  void read_ends();
  const ArrayIndex& index_of(std::size_t array);
  Block read_block(const ArrayIndex& index, std::size_t block) const;

  std::string name_;
  RecordFile file_;
  std::string header_;
  std::vector<Word> arrays_;
  std::mutex mutex_;
  std::map<std::size_t, ArrayIndex> indices_;
  std::map<Word, Block> blocks_;  // by offset
  std::size_t cached_bytes_ = 0;
};

}  // namespace solver::store
