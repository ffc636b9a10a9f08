#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace naive {

// Plays a take-from-one-heap game by a strategy, straight from the definitions.
class StrategySolver {
 public:
  using Heaps = std::vector<std::int64_t>;
  struct Rules {
    std::function<bool(std::int64_t take)> may_take;
    bool misere = false;
    std::string cost = "moves";
    std::vector<std::string> winning;  // such as "max take"
    std::vector<std::string> losing;
  };
  struct Step {
    std::int64_t heap = 0;
    std::int64_t take = 0;
  };
  struct Result {
    bool wins = false;
    std::int64_t grundy = 0;
    std::int64_t cost = 0;
    std::int64_t length = 0;
    std::optional<Step> move;
  };

  explicit StrategySolver(Rules rules) : rules_(std::move(rules)) {}

  const Result& solve(const Heaps& heaps);
  std::vector<Step> steps(const Heaps& heaps) const;
  std::int64_t cost_of(Step step) const;
  static Heaps after(Heaps heaps, Step step);
  static bool is_square(std::int64_t number);

 private:
  Rules rules_;
  std::map<Heaps, Result> known_;
};

}  // namespace naive
