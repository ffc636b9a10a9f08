#include "naive/tiered_games.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace naive::tiers {
namespace {

Verdict verdict_after(const std::vector<Verdict>& options) {
  int quickest_win = -1;
  int longest_loss = 0;
  bool all_win = true;
  for (const Verdict& option : options) {
    if (option.outcome == "loss" && (quickest_win < 0 || option.length + 1 < quickest_win))
      quickest_win = option.length + 1;
    all_win = all_win && option.outcome == "win";
    longest_loss = std::max(longest_loss, option.length + 1);
  }
  if (quickest_win > 0) return {"win", quickest_win};
  return all_win ? Verdict{"loss", longest_loss} : Verdict{};
}

const Solved& solve_shape(const std::vector<int>& shape, bool misere,
                          std::map<std::vector<int>, Solved>& known) {
  if (const auto found = known.find(shape); found != known.end()) return found->second;
  std::vector<Verdict> options;
  std::set<int> values;
  for (std::size_t row = 0; row < shape.size(); ++row)
    for (int column = row == 0 ? 1 : 0; column < shape[row]; ++column) {
      std::vector<int> bitten = shape;
      for (std::size_t i = row; i < shape.size(); ++i) bitten[i] = std::min(bitten[i], column);
      const Solved& option = solve_shape(bitten, misere, known);
      options.push_back(option.verdict);
      values.insert(option.grundy);
    }
  if (options.empty() && misere) return known[shape] = {{"win", 0}, 1};
  int mex = 0;
  while (values.contains(mex)) ++mex;
  return known[shape] = {verdict_after(options), mex};
}

bool has_three(const std::string& board, char mark) {
  for (const char* line : {"012", "345", "678", "036", "147", "258", "048", "246"})
    if (std::all_of(line, line + 3, [&](char cell) { return board[cell - '0'] == mark; }))
      return true;
  return false;
}

std::vector<std::string> quixo_options(const std::string& board) {
  const char mover = board[9];
  const char other = mover == 'X' ? 'O' : 'X';
  std::vector<std::string> options;
  if (has_three(board, 'X') || has_three(board, 'O')) return options;
  for (int cell = 0; cell < 9; ++cell) {
    if (cell == 4 || board[cell] == other) continue;
    const int row = cell / 3;
    const int column = cell % 3;
    for (const auto& [entry, step] : {std::pair{column, 3}, std::pair{6 + column, -3},
                                      std::pair{3 * row, 1}, std::pair{3 * row + 2, -1}}) {
      if (entry == cell) continue;
      std::string after = board;
      for (int at = cell; at != entry; at -= step) after[at] = after[at - step];
      after[entry] = mover;
      after[9] = other;
      options.push_back(after);
    }
  }
  return options;
}

}  // namespace

std::vector<Verdict> solve(const std::vector<std::vector<std::uint64_t>>& options,
                           const std::vector<bool>& wins_if_final) {
  std::vector<Verdict> verdicts(options.size());
  for (std::size_t at = 0; at < options.size(); ++at)
    if (options[at].empty()) verdicts[at] = {wins_if_final[at] ? "win" : "loss", 0};
  for (bool changed = true; changed;) {
    std::vector<std::pair<std::size_t, Verdict>> settled;
    for (std::size_t at = 0; at < options.size(); ++at) {
      if (verdicts[at].length >= 0) continue;
      std::vector<Verdict> seen;
      for (const std::uint64_t option : options[at]) seen.push_back(verdicts[option]);
      if (Verdict verdict = verdict_after(seen); verdict.length >= 0)
        settled.emplace_back(at, verdict);
    }
    for (const auto& [at, verdict] : settled) verdicts[at] = verdict;
    changed = !settled.empty();
  }
  return verdicts;
}

std::map<std::vector<int>, Solved> chomp(const std::vector<int>& bar, bool misere) {
  std::map<std::vector<int>, Solved> known;
  solve_shape(bar, misere, known);
  return known;
}

std::map<std::string, Solved> quixo(bool misere) {
  std::map<std::string, std::uint64_t> numbers;
  std::vector<std::string> boards;
  for (int number = 0; number < 2 * 19683; ++number) {
    std::string board;
    for (int cell = 0, rest = number / 2; cell < 9; ++cell, rest /= 3) board += ".XO"[rest % 3];
    numbers[boards.emplace_back(board + "XO"[number % 2])] = number;
  }
  std::map<std::string, Solved> solved;
  std::vector<std::vector<std::uint64_t>> options(boards.size());
  std::vector<bool> wins_if_final;
  for (const std::string& board : boards) {
    for (const std::string& option : solved[board].options = quixo_options(board))
      options[numbers[board]].push_back(numbers[option]);
    wins_if_final.push_back(has_three(board, board[9]) != misere);
  }
  const std::vector<Verdict> verdicts = solve(options, wins_if_final);
  for (const std::string& board : boards) solved[board].verdict = verdicts[numbers[board]];
  return solved;
}

}  // namespace naive::tiers
