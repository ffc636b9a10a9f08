#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace solver {

// Positions and moves are words whose meaning only their game knows. The framework hashes,
// compares and saves them as they are.
using Word = std::uint64_t;
using Position = std::vector<Word>;
using PositionView = std::span<const Word>;
using Move = std::vector<Word>;
using MoveView = std::span<const Word>;

// A move, and the position that it leaves.
struct Option {
  Move move;
  Position position;
};

inline Position to_position(PositionView view) { return {view.begin(), view.end()}; }
inline Option to_option(MoveView move, PositionView position) {
  return {{move.begin(), move.end()}, to_position(position)};
}

}  // namespace solver
