#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace naive::tiers {

struct Verdict {
  std::string outcome = "draw";
  int length = -1;  // of a draw
};

// Round n settles the positions of length n. `wins_if_final` is read only where there is no move.
std::vector<Verdict> solve(const std::vector<std::vector<std::uint64_t>>& options,
                           const std::vector<bool>& wins_if_final);

struct Solved {
  Verdict verdict;
  int grundy = 0;                    // in Chomp
  std::vector<std::string> options;  // in Quixo, in the game's order
};

// Every shape within the bar.
std::map<std::vector<int>, Solved> chomp(const std::vector<int>& bar, bool misere);

// Every 3x3 board with either player to move, written as nine marks and then the player.
std::map<std::string, Solved> quixo(bool misere);

}  // namespace naive::tiers
