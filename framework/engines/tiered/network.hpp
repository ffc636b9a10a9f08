#pragma once

#include <cstdint>
#include <span>

namespace solver::tiered {

// The other processes of a solve. Every process makes the same calls, one thread at a time.
// A call does not return if a process is lost: the launcher ends the rest.
class Network {
 public:
  struct Parcel {
    unsigned peer;
    std::span<std::uint64_t> words;
  };

  virtual ~Network() = default;

  virtual unsigned rank() const = 0;
  virtual unsigned ranks() const = 0;
  // False if only the thread that made it may call it.
  virtual bool allows_threads() const = 0;
  // Each span is ranks() equal parts, one for each process.
  virtual void all_to_all(std::span<const std::uint64_t> sent,
                          std::span<std::uint64_t> received) = 0;
  // The parcels between two processes arrive in order, and their sizes must match.
  virtual void transfer(std::span<const Parcel> sent, std::span<const Parcel> received) = 0;

  // One of these is the last call: when all have succeeded, or to end them all.
  virtual void finish() = 0;
  virtual void abort(int status) = 0;
};

}  // namespace solver::tiered
