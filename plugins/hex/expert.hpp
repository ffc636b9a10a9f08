#pragma once

#include <memory>

#include "board.hpp"
#include "sdk/plugin.hpp"

namespace hex {

// One thread's search knowledge. A site is a cell.
class Expert {
 public:
  // The board must be playable.
  static std::unique_ptr<Expert> make(Shape shape);
  static std::size_t bytes_for(Shape shape);
  virtual ~Expert() = default;

  virtual void examine(const Words& position, solver::sdk::Finding& finding) = 0;
  virtual Words play(const Words& position, Word cell) = 0;
  virtual Words simplify(const Words& position) = 0;
  virtual void lift(const Words& position, Word cell, solver::sdk::Outcome outcome,
                    std::span<Word> zone) = 0;

  // Adds what the knowledge sees in a game that is under way.
  virtual void explain(const Board& board, solver::sdk::Explanation& out) = 0;
};

}  // namespace hex
