#pragma once

#include <array>
#include <exception>
#include <functional>
#include <type_traits>
#include <vector>

#include "abi/plugin.h"
#include "core/data.hpp"
#include "core/position.hpp"

// The host's side of the C interface. No exception may pass through a plugin, so one that arises
// beyond it is parked on the thread, and thrown again once the plugin has returned.
namespace solver::boundary {

void park(std::exception_ptr failure) noexcept;
[[noreturn]] void throw_parked();

inline void require(solver_status status) {
  if (status != SOLVER_OK) [[unlikely]]
    throw_parked();
}

// Runs a host function that a plugin has called.
template <class Body>
solver_status guard(Body&& body) noexcept {
  try {
    body();
    return SOLVER_OK;
  } catch (...) {
    park(std::current_exception());
    return SOLVER_FAILED;
  }
}

inline std::string_view view(solver_text text) { return {text.data, text.size}; }
inline Integer from_abi(solver_integer value) {
  return Integer{value.high} * (Integer{1} << 64) + value.low;
}
// An origin is the Data that the user wrote.
Mark mark_of(const void* origin);
Data from_abi(const solver_data& data);

// Shows a tree, which must outlive this, to a plugin.
class DataView {
 public:
  explicit DataView(const Data& data) : root_(convert(data)) {}
  const solver_data* get() const { return &root_; }

 private:
  solver_data convert(const Data& data);
  std::vector<std::vector<solver_data>> storage_;
  solver_data root_;
};

// What `call` writes.
Data receive_data(const std::function<solver_status(const solver_writer*)>& call);

// Calls `visit`, and says whether to go on: a visitor that returns nothing never stops.
template <class Visit, class... Arguments>
bool visit_and_continue(Visit& visit, Arguments... arguments) {
  if constexpr (std::is_void_v<std::invoke_result_t<Visit&, Arguments...>>) {
    visit(arguments...);
    return true;
  } else {
    return visit(arguments...);
  }
}

// Gives `call` a batch, and calls visit(const Word*) on each record of `stride` words.
template <class Call, class Visit>
void receive_records(std::size_t stride, Call&& call, Visit&& visit) {
  constexpr std::size_t most_records = 64;
  std::array<Word, 512> small;
  std::vector<Word> large(stride > small.size() ? stride : 0);
  struct Receiver {
    Word* words;
    std::size_t stride;
    Visit& visit;
    std::exception_ptr failure;
  } receiver{large.empty() ? small.data() : large.data(), stride, visit};

  const auto deliver = [](void* context, std::size_t count) noexcept -> std::int32_t {
    auto& self = *static_cast<Receiver*>(context);
    try {
      for (const Word* record = self.words; count > 0; --count, record += self.stride)
        if (!visit_and_continue(self.visit, record)) return 0;
      return 1;
    } catch (...) {
      self.failure = std::current_exception();
      return 0;
    }
  };
  const std::size_t capacity = stride * most_records <= small.size() ? most_records
                               : large.empty()                       ? small.size() / stride
                                                                     : 1;
  const solver_batch batch{receiver.words, capacity, &receiver, deliver};
  require(call(&batch));
  if (receiver.failure) std::rethrow_exception(receiver.failure);
}

}  // namespace solver::boundary
