#pragma once

#include "engines/tiered/sweep.hpp"
#include "store/marks.hpp"

namespace solver::store {

// Keeps tiers as consecutive arrays of a table. Each worker compresses its own blocks, and worker 0
// alone touches the file: so the machines need share no disk, and any number of them can resume.
class TierArchive final : public tiered::Archive {
 public:
  // Only the process of worker 0 has the files. Every process must make its archive at once.
  TierArchive(TableWriter* table, MarksFile* marks, std::size_t first_array, tiered::Team& team);

  std::size_t finished() const override { return finished_; }
  void restore(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier) override;
  void keep(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier) override;

  std::size_t marked() const override { return marked_; }
  void restore_marks(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier) override;
  void keep_marks_if_due(tiered::Cells& cells, tiered::Worker& worker,
                         std::size_t finished) override;

 private:
  TableWriter* table_;
  MarksFile* marks_;
  std::size_t first_array_;
  std::size_t finished_;
  std::size_t marked_;
};

}  // namespace solver::store
