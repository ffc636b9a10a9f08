#pragma once

#include "store/reader.hpp"
#include "store/writer.hpp"

namespace solver::store {

// The file, beside an unfinished table, of the marks in tiers that are not yet solved. It is a
// table too: its first array has one cell, the number of the table's array that its second stands
// for. Without it a solve resumes just the same, only more slowly.
class MarksFile {
 public:
  // The table's writer holds the lock for both. One that is damaged, or ahead of it, is ignored.
  MarksFile(const TableWriter& table, const std::string& header, double seconds, Budget& budget);

  // The first of the table's arrays that an earlier run left marks for; or 0.
  std::size_t first_array() const { return first_array_; }
  std::string packed_block(std::size_t array, std::size_t block) {
    return earlier_->packed_block(1 + array - first_array_, block);
  }

  // Once `seconds` have passed, and never so often as to take over a tenth of the time.
  bool is_due() const { return Clock::now() >= due_; }
  // The arrays that are added to the result replace the file at finish().
  TableWriter& begin(std::size_t first_array);
  void finish();
  void remove();

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  std::string path_;
  std::string header_;
  Budget& budget_;
  std::optional<TableReader> earlier_;
  std::size_t first_array_ = 0;
  std::optional<TableWriter> writer_;
  Seconds interval_;
  Clock::time_point begun_;
  std::chrono::time_point<Clock, Seconds> due_;
};

}  // namespace solver::store
