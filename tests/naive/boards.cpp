#include "naive/boards.hpp"

#include <cstdint>
#include <functional>
#include <set>
#include <unordered_map>

namespace naive {
namespace {

using Subset = std::uint64_t;

unsigned subset_grundy(Subset start, bool misere,
                       const std::function<std::vector<Subset>(Subset)>& options_of) {
  std::unordered_map<Subset, unsigned> known;
  const std::function<unsigned(Subset)> solve = [&](Subset position) {
    if (known.contains(position)) return known[position];
    std::set<unsigned> values;
    for (const Subset option : options_of(position)) values.insert(solve(option));
    unsigned mex = values.empty() && misere ? 1 : 0;
    while (values.contains(mex)) ++mex;
    return known[position] = mex;
  };
  return solve(start);
}

}  // namespace

unsigned cram_grundy(const std::vector<std::string>& rows, bool misere) {
  std::vector<std::pair<std::size_t, std::size_t>> cells;
  for (std::size_t row = 0; row < rows.size(); ++row)
    for (std::size_t column = 0; column < rows[row].size(); ++column)
      if (rows[row][column] == '.') cells.emplace_back(row, column);
  std::vector<Subset> dominoes;
  for (std::size_t one = 0; one < cells.size(); ++one) {
    const auto [row, column] = cells[one];
    for (std::size_t other = 0; other < cells.size(); ++other)
      if (cells[other] == std::pair(row + 1, column) || cells[other] == std::pair(row, column + 1))
        dominoes.push_back(Subset{1} << one | Subset{1} << other);
  }
  return subset_grundy(0, misere, [&](Subset covered) {
    std::vector<Subset> options;
    for (const Subset domino : dominoes)
      if ((covered & domino) == 0) options.push_back(covered | domino);
    return options;
  });
}

unsigned hackenbush_grundy(const GreenEdges& edges, bool misere) {
  const auto standing = [&](Subset present) {
    Subset grounded = 1, kept = 0;
    for (std::size_t pass = 0; pass < edges.size(); ++pass) {
      for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const Subset ends = Subset{1} << edges[edge].first | Subset{1} << edges[edge].second;
        if ((present >> edge & 1) == 0 || (ends & grounded) == 0) continue;
        grounded |= ends;
        kept |= Subset{1} << edge;
      }
    }
    return kept;
  };
  return subset_grundy((Subset{1} << edges.size()) - 1, misere, [&](Subset present) {
    std::vector<Subset> options;
    for (std::size_t edge = 0; edge < edges.size(); ++edge)
      if ((present >> edge & 1) != 0) options.push_back(standing(present ^ Subset{1} << edge));
    return options;
  });
}

}  // namespace naive
