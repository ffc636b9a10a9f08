#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace solver::sdk {

struct Term {
  std::string label;
  std::uint64_t value;
};

// A table for an explanation: each term in binary, and their XOR. Of many terms, those after the
// first few share a row. `labels` and `values` head the first two columns.
inline std::vector<std::vector<std::string>> binary_columns(std::vector<Term> terms,
                                                            const std::string& labels,
                                                            const std::string& values) {
  constexpr std::size_t most_rows = 16;
  constexpr int most_columns = 10;
  if (terms.size() > most_rows) {
    Term rest{"XOR of " + std::to_string(terms.size() - most_rows + 1) + " more", 0};
    for (; terms.size() >= most_rows; terms.pop_back()) rest.value ^= terms.back().value;
    terms.push_back(rest);
  }
  std::uint64_t sum = 0;
  std::uint64_t used = 1;
  for (const Term& term : terms) {
    sum ^= term.value;
    used |= term.value;
  }
  terms.push_back({"XOR", sum});

  const int width = 64 - std::countl_zero(used);
  const bool spread = width <= most_columns;
  std::vector<std::vector<std::string>> rows{{labels, values}};
  if (!spread) rows[0].emplace_back("in binary");
  for (int bit = width - 1; spread && bit >= 0; --bit)
    rows[0].push_back(std::to_string(1 << bit) + "s");
  for (const Term& term : terms) {
    rows.push_back({term.label, std::to_string(term.value)});
    for (int bit = width - 1; bit >= 0; --bit) {
      if (spread || bit == width - 1) rows.back().emplace_back();
      rows.back().back() += (term.value >> bit & 1) != 0 ? '1' : '0';
    }
  }
  return rows;
}

}  // namespace solver::sdk
