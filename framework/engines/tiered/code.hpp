#pragma once

#include "core/value.hpp"

// A position's value as one number. Saved tables hold these, so they must never change.
//
//   0  no position, or not yet known    2 + 2n  a loss that costs n
//   1  a draw                           3 + 2n  a win that costs n
//
// An array of Grundy values holds each plus one instead.
namespace solver::tiered {

using Code = std::uint16_t;
inline constexpr Code no_code = 0;
inline constexpr Code draw_code = 1;

constexpr std::uint64_t code_of(Outcome outcome, std::uint64_t cost = 0) {
  return outcome == Outcome::draw ? draw_code : 2 + 2 * cost + (outcome == Outcome::win ? 1 : 0);
}
constexpr bool is_loss(std::uint64_t code) { return code > draw_code && code % 2 == 0; }
constexpr bool is_win(std::uint64_t code) { return code > draw_code && code % 2 == 1; }
constexpr std::uint64_t cost_in(std::uint64_t code) { return code / 2 - 1; }

// The value of moving to a win or a loss.
constexpr std::uint64_t one_move_before(std::uint64_t code) { return code + 3 - 2 * (code % 2); }

inline Value value_of(std::uint64_t code, bool with_cost) {
  if (code == no_code) return {};
  if (code == draw_code) return {Outcome::draw};
  Value value{is_win(code) ? Outcome::win : Outcome::loss};
  if (with_cost) value.cost = cost_in(code);
  return value;
}

inline Value grundy_value_of(std::uint64_t code) {
  return code == no_code ? Value{} : Value::of_grundy(code - 1);
}

}  // namespace solver::tiered
