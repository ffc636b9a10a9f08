#pragma once

#include "core/answer.hpp"
#include "store/locate.hpp"

namespace solver::store {

// What a table for a game file will hold. It depends on the file and the question alone.
struct Plan {
  // Throws InputError if the game cannot be saved, and LimitError if it is far too large.
  Plan(const GameFile& file, const Question& question, Budget& budget);

  Contents contents;
  std::vector<OpenPart> games;  // one for each part
  Word cells = 0;
};

// How many cells a part that is not tiers has, in its value arrays or its Grundy arrays.
Word box_cells(const Part& part, Quantity quantity);

}  // namespace solver::store
