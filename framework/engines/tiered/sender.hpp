#pragma once

#include <chrono>

#include "engines/tiered/share.hpp"

namespace solver::tiered {

// An update is a parent's address, and below it the code that one of its options gives it.
inline constexpr unsigned update_shift = 16;

// Tells the owners of positions' parents of those positions' values. A loss goes to every parent
// in an unfinished tier, and a win only to those in its own tier.
class Sender {
 public:
  using Apply = std::function<void(std::span<const Word> updates)>;

  // `apply` is given this worker's updates as they arrive, from within add() and finish().
  Sender(Share& share, std::size_t first_unfinished, Apply apply);

  // A win or loss of this worker's, in the share's tier.
  void add(std::size_t block, std::size_t offset);
  // Returns once every worker has called it, and all updates have been applied.
  void finish();

 private:
  struct Queue {
    std::vector<Word> indices;
    std::vector<Code> given;
  };

  void send_batch();
  void send_wins();
  void send_losses();
  void check_beyond(solver_place parent) const;
  void post(Address parent, Code given) {
    share_.worker.to(share_.cells.owner(parent)).push_back(parent << update_shift | given);
  }
  void count_work(std::size_t records);
  bool round(bool more);
  void share_out(std::span<const Word> notes);

  Share& share_;
  const Ranking& ranking_;
  std::size_t first_unfinished_;
  Apply apply_;
  // Each is an index, and below it the code to give. Any worker can send any of them.
  std::vector<Word> unsent_;
  std::size_t batch_size_ = 1;
  Queue wins_;
  Queue losses_;
  std::vector<Address> parents_;
  std::size_t listed_ = 0;
  std::size_t listed_at_round_ = 0;
  std::chrono::steady_clock::time_point round_ends_;
};

}  // namespace solver::tiered
