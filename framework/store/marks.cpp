#include "store/marks.hpp"

namespace solver::store {

MarksFile::MarksFile(const TableWriter& table, const std::string& header, double seconds,
                     Budget& budget)
    : path_(std::filesystem::path(table.partial()).replace_extension(".marks")),
      header_("marks" + header),
      budget_(budget),
      interval_(seconds),
      due_(Clock::now() + interval_) {
  try {
    const Word first = earlier_.emplace(path_).cell(0, 0);
    if (earlier_->header() != header_ || first > table.arrays()) return;
    earlier_->verify(budget);
    first_array_ = first;
  } catch (const InputError&) {
    earlier_.reset();
  }
}

TableWriter& MarksFile::begin(std::size_t first_array) {
  begun_ = Clock::now();
  writer_.emplace(path_, header_, budget_, TableWriter::Unfinished::discarded);
  writer_->add_block(BlockPacker().pack(std::vector<Word>{first_array}));
  writer_->end_array(1, 0);
  return *writer_;
}

void MarksFile::finish() {
  writer_->finish();
  writer_.reset();
  const Seconds taken = Clock::now() - begun_;
  if (interval_.count() > 0) due_ = Clock::now() + std::max(interval_, 9 * taken);
}

void MarksFile::remove() {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
  std::filesystem::remove(partial_path(path_, header_), ignored);
}

}  // namespace solver::store
