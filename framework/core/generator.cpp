#include "core/generator.hpp"

namespace solver {
namespace {

std::uint64_t multiply_modulo(std::uint64_t left, std::uint64_t right, std::uint64_t modulus) {
  __extension__ using Wide = unsigned __int128;
  return static_cast<std::uint64_t>(static_cast<Wide>(left) * right % modulus);
}

}  // namespace

std::uint64_t Generator::after(std::uint64_t value) const {
  return multiply_modulo(value, multiplier, modulus);
}

std::uint64_t Generator::at(std::uint64_t n) const {
  std::uint64_t value = seed;
  for (std::uint64_t power = multiplier; n != 0; n /= 2) {
    if (n % 2 == 1) value = multiply_modulo(value, power, modulus);
    power = multiply_modulo(power, power, modulus);
  }
  return value;
}

}  // namespace solver
