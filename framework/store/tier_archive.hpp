#pragma once

#include "engines/tiered/sweep.hpp"
#include "store/writer.hpp"

namespace solver::store {

// Keeps tiers as consecutive arrays of a table. Each worker compresses its own blocks, and worker 0
// alone touches the file: so the machines need share no disk, and any number of them can resume.
class TierArchive final : public tiered::Archive {
 public:
  // Only the process of worker 0 has a writer.
  TierArchive(TableWriter* writer, std::size_t first_array, std::size_t finished)
      : writer_(writer), first_array_(first_array), finished_(finished) {}

  std::size_t finished() const override { return finished_; }
  void restore(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier) override;
  void keep(tiered::Cells& cells, tiered::Worker& worker, std::size_t tier) override;

 private:
  TableWriter* writer_;
  std::size_t first_array_;
  std::size_t finished_;
};

}  // namespace solver::store
