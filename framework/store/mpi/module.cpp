// The only code that links MPI. The program opens it under a launcher, and otherwise never.
// MPI's default is to end the whole job on any error, so no call's result needs a check.

#include <mpi.h>

#include <algorithm>
#include <vector>

#include "engines/tiered/network.hpp"

namespace {

class MpiNetwork final : public solver::tiered::Network {
 public:
  MpiNetwork() {
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &thread_level_);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
  }

  unsigned rank() const override { return rank_; }
  unsigned ranks() const override { return ranks_; }
  bool allows_threads() const override { return thread_level_ >= MPI_THREAD_SERIALIZED; }

  void all_to_all(std::span<const std::uint64_t> sent, std::span<std::uint64_t> received) override {
    const int each = static_cast<int>(sent.size() / ranks());
    MPI_Alltoall(sent.data(), each, MPI_UINT64_T, received.data(), each, MPI_UINT64_T,
                 MPI_COMM_WORLD);
  }

  void transfer(std::span<const Parcel> sent, std::span<const Parcel> received) override {
    requests_.clear();
    for (const Parcel& parcel : received) start(MPI_Irecv, parcel);
    for (const Parcel& parcel : sent) start(MPI_Isend, parcel);
    MPI_Waitall(static_cast<int>(requests_.size()), requests_.data(), MPI_STATUSES_IGNORE);
  }

  void finish() override { MPI_Finalize(); }
  void abort(int status) override { MPI_Abort(MPI_COMM_WORLD, status); }

 private:
  // In pieces, since MPI counts with an int.
  template <class Call>
  void start(Call call, const Parcel& parcel) {
    constexpr std::size_t most_words = std::size_t{1} << 27;
    for (std::size_t done = 0; done < parcel.words.size(); done += most_words)
      call(&parcel.words[done], static_cast<int>(std::min(most_words, parcel.words.size() - done)),
           MPI_UINT64_T, static_cast<int>(parcel.peer), 0, MPI_COMM_WORLD,
           &requests_.emplace_back());
  }

  int rank_ = 0;
  int ranks_ = 1;
  int thread_level_ = MPI_THREAD_SINGLE;
  std::vector<MPI_Request> requests_;
};

}  // namespace

// The number changes whenever Network does.
extern "C" __attribute__((visibility("default"))) solver::tiered::Network* solver_join_network_1() {
  static MpiNetwork network;
  return &network;
}
