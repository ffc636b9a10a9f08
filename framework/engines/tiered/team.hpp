#pragma once

#include <functional>

#include "core/position.hpp"
#include "engines/tiered/network.hpp"

namespace solver::tiered {

// What one process has sent to the others.
struct Traffic {
  Word bytes = 0;
  Word messages = 0;
};

class Worker;

// The threads of every process of a solve. All run the same code, each on the blocks that it owns,
// and pass words to each other in rounds: so threads and machines need only one algorithm.
class Team {
 public:
  // Each process runs the fewest threads that any asks for. There may be no network.
  explicit Team(unsigned threads, Network* network = nullptr);

  unsigned threads() const { return threads_; }
  unsigned workers() const { return threads_ * ranks_; }
  bool is_one_process() const { return ranks_ == 1; }
  // Whether worker 0 is in this process.
  bool leads() const { return rank_ == 0; }
  const Traffic& traffic() const { return traffic_; }

  // If one thread throws, the others stop at their next exchange, and this throws the same.
  void run(const std::function<void(Worker&)>& work);
  // The word that each process gives. Not to be called during run().
  std::vector<Word> gather(Word word);

 private:
  friend class Worker;
  struct Meeting;

  void deliver(Meeting& meeting);
  void deliver_remote(Meeting& meeting);

  Network* network_;
  unsigned rank_;
  unsigned ranks_;
  unsigned threads_;
  Traffic traffic_;
};

class Worker {
 public:
  unsigned index() const { return index_; }
  unsigned count() const { return team_.workers(); }
  const Team& team() const { return team_; }

  // The words for a worker, which may be this one, to go at the next exchange.
  std::vector<Word>& to(unsigned worker) { return outgoing_[worker]; }
  // What the last exchange brought from a worker.
  std::span<const Word> from(unsigned worker) const { return incoming_[worker]; }

  // Every worker must call these in the same order. Each delivers the words that are waiting, and
  // gives or combines one more word from every worker.
  std::span<const Word> exchange(Word note);
  Word exchange_sum(Word note = 0);
  Word exchange_least(Word note);

 private:
  friend class Team;
  Worker(Team& team, Team::Meeting& meeting, unsigned index);

  Team& team_;
  Team::Meeting& meeting_;
  unsigned index_;
  Word note_ = 0;
  std::vector<std::vector<Word>> outgoing_;
  std::vector<std::vector<Word>> incoming_;
};

}  // namespace solver::tiered
