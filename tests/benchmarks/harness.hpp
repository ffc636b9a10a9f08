#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/process.hpp"

namespace bench {

using Words = std::vector<std::string>;

// What a suite measures with. Every figure is of a whole process.
class Bench {
 public:
  explicit Bench(std::map<std::string, std::string> peers) : peers_(std::move(peers)) {}

  // The run with the median time, out of 21, or fewer once two seconds have gone.
  // Throws unless it exits 0.
  static support::Finished time(const Words& command, const support::Launch& launch = {});
  static support::Finished time_solver(Words arguments, const support::Launch& launch = {});
  // The program made from baselines/NAME.cpp.
  static std::string baseline(const std::string& name);
  // The path given by --peer NAME=PATH. Says so if there is none.
  std::optional<std::string> peer(const std::string& name) const;

  // Prints a line with our time and memory, then `remark`.
  static void row(const std::string& work, const support::Finished& ours,
                  const std::string& remark = {});
  // "31.2x the dense table (9.10 s)"
  static std::string ratio(const support::Finished& ours, const support::Finished& theirs,
                           const std::string& name);

  // A wrong answer fails the whole run. A missed speed target is only printed.
  void expect(bool right, const std::string& what);
  bool all_right() const { return all_right_; }

 private:
  std::map<std::string, std::string> peers_;
  bool all_right_ = true;
};

// Each file in suites/ defines one at namespace scope.
struct Suite {
  using Run = void (*)(Bench&);
  Suite(const char* name, const char* summary, Run run);

  const char* summary;
  Run run;
};
std::map<std::string, const Suite*>& suites();

}  // namespace bench
