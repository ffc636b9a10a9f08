#pragma once

#include <cstdint>
#include <string>

namespace naive {

// The 28 lines of the 2008 exam's answer sheet, each from the exam's own definitions.
std::string exam_sheet(std::uint64_t seed);

}  // namespace naive
