#include "engines/tiered/team.hpp"

#include <algorithm>
#include <atomic>
#include <barrier>
#include <numeric>

#include "core/threads.hpp"

namespace solver::tiered {
namespace {

struct AnotherWorkerFailed {};

}  // namespace

// The last thread to reach an exchange delivers for all, while the others wait.
struct Team::Meeting {
  struct Deliver {
    void operator()() const noexcept {
      try {
        if (!meeting->failed) meeting->team.deliver(*meeting);
      } catch (...) {
        meeting->failure = std::current_exception();
        meeting->failed = true;
      }
    }
    Meeting* meeting;
  };

  explicit Meeting(Team& team)
      : team(team),
        members(team.threads_),
        notes(team.workers()),
        barrier(team.threads_, Deliver{this}) {}

  Team& team;
  std::vector<Worker*> members;
  std::vector<Word> notes;
  std::atomic<bool> failed{false};
  std::exception_ptr failure;
  std::barrier<Deliver> barrier;
};

Team::Team(unsigned threads, Network* network)
    : network_(network),
      rank_(network != nullptr ? network->rank() : 0),
      ranks_(network != nullptr ? network->ranks() : 1),
      threads_(std::ranges::min(gather(ranks_ == 1 || network->allows_threads() ? threads : 1))) {}

std::vector<Word> Team::gather(Word word) {
  std::vector<Word> words(ranks_, word);
  if (ranks_ > 1) network_->all_to_all(std::vector<Word>(ranks_, word), words);
  return words;
}

void Team::run(const std::function<void(Worker&)>& work) {
  Meeting meeting(*this);
  run_on_threads(threads_, [&](unsigned thread) {
    const auto leave = [&] {
      meeting.failed = true;
      meeting.barrier.arrive_and_drop();
    };
    try {
      Worker worker(*this, meeting, rank_ * threads_ + thread);
      meeting.members[thread] = &worker;
      work(worker);
    } catch (const AnotherWorkerFailed&) {
      leave();
    } catch (...) {
      leave();
      throw;
    }
  });
  if (meeting.failure) std::rethrow_exception(meeting.failure);
}

void Team::deliver(Meeting& meeting) {
  if (ranks_ > 1) deliver_remote(meeting);
  for (Worker* sender : meeting.members) {
    meeting.notes[sender->index_] = sender->note_;
    for (Worker* receiver : meeting.members)
      receiver->incoming_[sender->index_].swap(sender->outgoing_[receiver->index_]);
    for (std::vector<Word>& words : sender->outgoing_) words.clear();
  }
}

// First each worker tells each process its note, and how many words it has for each thread there.
void Team::deliver_remote(Meeting& meeting) {
  const std::size_t stride = 1 + threads_;
  std::vector<Word> told;
  std::vector<Network::Parcel> sent;
  for (unsigned peer = 0; peer < ranks_; ++peer)
    for (Worker* sender : meeting.members) {
      told.push_back(sender->note_);
      for (unsigned thread = 0; thread < threads_; ++thread) {
        std::vector<Word>& words = sender->outgoing_[peer * threads_ + thread];
        told.push_back(words.size());
        if (peer == rank_ || words.empty()) continue;
        sent.push_back({peer, words});
        traffic_.bytes += words.size() * sizeof(Word);
      }
    }
  traffic_.bytes += (ranks_ - 1) * threads_ * stride * sizeof(Word);
  traffic_.messages += ranks_ - 1 + sent.size();
  std::vector<Word> heard(told.size());
  network_->all_to_all(told, heard);

  std::vector<Network::Parcel> received;
  for (unsigned sender = 0; sender < workers(); ++sender) {
    if (sender / threads_ == rank_) continue;
    meeting.notes[sender] = heard[sender * stride];
    for (unsigned thread = 0; thread < threads_; ++thread) {
      std::vector<Word>& words = meeting.members[thread]->incoming_[sender];
      words.resize(heard[sender * stride + 1 + thread]);
      if (!words.empty()) received.push_back({sender / threads_, words});
    }
  }
  network_->transfer(sent, received);
}

Worker::Worker(Team& team, Team::Meeting& meeting, unsigned index)
    : team_(team), meeting_(meeting), index_(index), outgoing_(count()), incoming_(count()) {}

std::span<const Word> Worker::exchange(Word note) {
  note_ = note;
  meeting_.barrier.arrive_and_wait();
  if (meeting_.failed) throw AnotherWorkerFailed{};
  return meeting_.notes;
}

Word Worker::exchange_sum(Word note) {
  const std::span<const Word> notes = exchange(note);
  return std::accumulate(notes.begin(), notes.end(), Word{0});
}

Word Worker::exchange_least(Word note) { return std::ranges::min(exchange(note)); }

}  // namespace solver::tiered
