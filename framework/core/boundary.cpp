#include "core/boundary.hpp"

#include <utility>

namespace solver::boundary {
namespace {

thread_local std::exception_ptr parked;

solver_text text_of(const std::string& text) { return {text.data(), text.size()}; }

}  // namespace

static_assert(static_cast<int>(Data::Kind::text) == SOLVER_DATA_TEXT &&
              static_cast<int>(Data::Kind::map) == SOLVER_DATA_MAP);

void park(std::exception_ptr failure) noexcept { parked = std::move(failure); }

void throw_parked() {
  if (!parked) throw InputError("the plugin failed without saying why");
  std::rethrow_exception(std::exchange(parked, nullptr));
}

Mark mark_of(const void* origin) {
  return origin == nullptr ? Mark{} : static_cast<const Data*>(origin)->mark;
}

Data from_abi(const solver_data& data) {
  if (data.kind < SOLVER_DATA_NULL || data.kind > SOLVER_DATA_MAP)
    throw InputError("the plugin wrote data of an unknown kind");
  Data copy{static_cast<Data::Kind>(data.kind), std::string(view(data.text))};
  copy.key = view(data.key);
  if (data.origin != nullptr) {
    copy.mark = mark_of(data.origin);
    copy.key_mark = static_cast<const Data*>(data.origin)->key_mark;
  }
  copy.items.reserve(data.count);
  for (const solver_data& item : std::span(data.items, data.count))
    copy.items.push_back(from_abi(item));
  return copy;
}

solver_data DataView::convert(const Data& data) {
  std::vector<solver_data> items;
  items.reserve(data.items.size());
  for (const Data& item : data.items) items.push_back(convert(item));
  const solver_data* first = storage_.emplace_back(std::move(items)).data();
  return {static_cast<std::int32_t>(data.kind),
          text_of(data.text),
          text_of(data.key),
          first,
          data.items.size(),
          &data};
}

Data receive_data(const std::function<solver_status(const solver_writer*)>& call) {
  Data received;
  const solver_writer writer{
      &received, [](void* context, const solver_data* data) {
        return guard([&] { *static_cast<Data*>(context) = from_abi(*data); });
      }};
  require(call(&writer));
  return received;
}

}  // namespace solver::boundary
