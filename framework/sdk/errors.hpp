#pragma once

#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

#include "abi/plugin.h"

namespace solver::sdk {

// The rules or the position are wrong. Data::fail throws one that points into the user's file.
struct BadInput : std::runtime_error {
  explicit BadInput(const std::string& message, const void* place = nullptr)
      : std::runtime_error(message), origin(place) {}
  const void* origin;
};

// The input is right, but beyond what the plugin or the memory can hold.
struct TooLarge : std::runtime_error {
  using std::runtime_error::runtime_error;
};

namespace detail {

struct HostFailed {};  // the host already knows why
struct EnoughRecords {};

inline solver_text to_abi(std::string_view text) { return {text.data(), text.size()}; }

inline void require(solver_status status) {
  if (status != SOLVER_OK) throw HostFailed{};
}

// Call only from a catch block.
inline solver_status report_exception(const solver_host& host) noexcept {
  try {
    throw;
  } catch (const EnoughRecords&) {
    return SOLVER_OK;
  } catch (const HostFailed&) {
    return SOLVER_FAILED;
  } catch (const BadInput& error) {
    host.fail(host.context, SOLVER_BAD_INPUT, to_abi(error.what()), error.origin);
  } catch (const TooLarge& error) {
    host.fail(host.context, SOLVER_TOO_LARGE, to_abi(error.what()), nullptr);
  } catch (const std::bad_alloc&) {
    host.fail(host.context, SOLVER_TOO_LARGE, to_abi("the game ran out of memory"), nullptr);
  } catch (const std::exception& error) {
    host.fail(host.context, SOLVER_FAULT, to_abi(error.what()), nullptr);
  } catch (...) {
    host.fail(host.context, SOLVER_FAULT, to_abi("an unknown exception"), nullptr);
  }
  return SOLVER_FAILED;
}

}  // namespace detail
}  // namespace solver::sdk
