#pragma once

#include "engines/tiered/cells.hpp"

namespace solver::tiered {

// Where finished tiers go. Every worker calls each function, for its own blocks.
class Archive {
 public:
  virtual ~Archive() = default;

  // How many tiers, from the lowest, an earlier run left.
  virtual std::size_t finished() const = 0;
  virtual void restore(Cells& cells, Worker& worker, std::size_t tier) = 0;
  virtual void keep(Cells& cells, Worker& worker, std::size_t tier) = 0;

  // A finished tier's losses mark wins in unfinished tiers, which may be most of the work. These
  // keep such marks now and then, so that only the latest have to be made again.
  // marked() says how many tiers had made theirs, and is at most finished().
  virtual std::size_t marked() const = 0;
  virtual void restore_marks(Cells& cells, Worker& worker, std::size_t tier) = 0;
  virtual void keep_marks_if_due(Cells& cells, Worker& worker, std::size_t finished) = 0;
};

// Solves each tier, from the lowest, for Grundy values or else for outcomes and lengths. With no
// archive all tiers stay in `cells`; with one, only those that a later tier needs.
void sweep(Cells& cells, Team& team, Quantity wanted, Budget& budget, Archive* archive = nullptr);

// The most bytes that such a sweep holds at once, over all processes.
double sweep_bytes(const Ranking& ranking, Quantity wanted, bool archived);

// No more than would have work to do.
unsigned useful_threads(Word places, const Budget& budget);

}  // namespace solver::tiered
