#include "naive/rule_games.hpp"

#include <algorithm>
#include <set>

namespace naive::rules {
namespace {

Number least_missing(const std::set<Number>& values) {
  Number value = 0;
  while (values.contains(value)) ++value;
  return value;
}

// Calls visit(take, parts) for each move on one heap.
void each_break(const Code& code, Number heap,
                const std::function<void(Number, const State&)>& visit) {
  for (Number take = 0; take <= heap; ++take) {
    const int digit = take < std::ssize(code.digits) ? code.digits[take] : code.repeated;
    const Number left = heap - take;
    if ((digit & 1) != 0 && left == 0) visit(take, {});
    if ((digit & 2) != 0 && left > 0) visit(take, {left});
    for (Number a = 1; (digit & 4) != 0 && a <= left - a; ++a)
      if (!code.unequal || a != left - a) visit(take, {a, left - a});
    for (Number a = 1; (digit & 8) != 0 && a < left; ++a)
      for (Number b = a; b <= left - a - b; ++b)
        if (!code.unequal || (a != b && b != left - a - b)) visit(take, {a, b, left - a - b});
  }
}

// The sets that end at `head`: fewest first, and then the nearest.
std::vector<State> coin_sets(const CoinRule& allows, Number head) {
  std::vector<State> sets;
  for (Number others = (Number{1} << (head - 1)) - 1; others >= 0; --others) {
    State places;
    for (Number place = 1; place < head; ++place)
      if ((others >> (place - 1) & 1) != 0) places.push_back(place);
    places.push_back(head);
    if (allows(places)) sets.push_back(places);
  }
  std::stable_sort(sets.begin(), sets.end(),
                   [](const State& a, const State& b) { return a.size() < b.size(); });
  return sets;
}

}  // namespace

bool prefers(const std::vector<std::string>& keys, const Attributes& left,
             const Attributes& right) {
  for (const std::string& key : keys) {
    const std::string name = key.substr(4);
    if (left.contains(name) != right.contains(name)) return left.contains(name);
    if (left.contains(name) && left.at(name) != right.at(name))
      return (left.at(name) > right.at(name)) == key.starts_with("max");
  }
  return false;
}

const Solved& Solver::operator()(const State& state) {
  if (const auto found = known_.find(state); found != known_.end()) return found->second;
  const std::vector<Step> steps = game_(state);
  std::set<Number> values;
  for (const Step& step : steps) values.insert((*this)(step.to).grundy);
  Solved best;
  best.grundy = steps.empty() && style_.misere ? 1 : least_missing(values);
  best.wins = best.grundy != 0;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const Step& step = steps[index];
    const Solved& after = (*this)(step.to);
    if (after.wins == best.wins) continue;
    Number cost = after.cost + (style_.cost == "moves" ? 1 : 0);
    if (step.attributes.contains(style_.cost)) cost += step.attributes.at(style_.cost);
    const bool better =
        !best.chosen || (cost != best.cost ? (cost < best.cost) == best.wins
                                           : prefers(best.wins ? style_.winning : style_.losing,
                                                     step.attributes, best.chosen->attributes));
    if (better) best = {best.wins, best.grundy, cost, after.length + 1, step, index};
  }
  return known_[state] = best;
}

Game subtraction(const std::function<bool(Number take, Number heap)>& allows) {
  return [allows](const State& heaps) {
    std::vector<Step> steps;
    for (Number heap = 0; heap < std::ssize(heaps); ++heap) {
      for (Number take = 1; take <= heaps[heap]; ++take) {
        if (!allows(take, heaps[heap])) continue;
        steps.push_back({{{"heap", heap}, {"take", take}}, heaps});
        steps.back().to[heap] -= take;
      }
    }
    return steps;
  };
}

Game octal(const Code& code) {
  const bool splits =
      code.repeated > 3 || *std::max_element(code.digits.begin(), code.digits.end()) > 3;
  return [code, splits](const State& heaps) {
    std::vector<Step> steps;
    for (Number heap = 0; heap < std::ssize(heaps); ++heap) {
      each_break(code, heaps[heap], [&](Number take, const State& parts) {
        State to(heaps.begin(), heaps.begin() + heap);
        to.insert(to.end(), parts.begin(), parts.end());
        if (parts.empty() && (!splits || heaps.size() == 1)) to.push_back(0);
        to.insert(to.end(), heaps.begin() + heap + 1, heaps.end());
        steps.push_back({{{"heap", heap},
                          {"take", take},
                          {"parts", std::ssize(parts)},
                          {"smallest", parts.empty() ? 0 : parts.front()},
                          {"largest", parts.empty() ? 0 : parts.back()}},
                         to});
      });
    }
    return steps;
  };
}

std::vector<Number> octal_values(const Code& code, Number last) {
  std::vector<Number> values;
  for (Number heap = 0; heap <= last; ++heap) {
    std::set<Number> options;
    each_break(code, heap, [&](Number, const State& parts) {
      Number value = 0;
      for (const Number part : parts) value ^= values[part];
      options.insert(value);
    });
    values.push_back(least_missing(options));
  }
  return values;
}

Game coins(const CoinRule& allows, bool narrowest_first) {
  const Game game =
      coin_product([](const State& places) { return places.size() == 1; }, allows, 62);
  return [game, narrowest_first](const State& state) {
    std::vector<Step> steps = game(state);
    const auto rank = [&](const Step& step) {
      const Number turned = state[0] ^ step.to[0];
      return State{step.attributes.at("coin"), step.attributes.at("turned"), -(turned & -turned)};
    };
    if (narrowest_first)
      std::stable_sort(steps.begin(), steps.end(),
                       [&](const Step& a, const Step& b) { return rank(a) < rank(b); });
    return steps;
  };
}

Game coin_product(const CoinRule& down, const CoinRule& across, Number columns) {
  return [=, known = std::map<Number, std::vector<Step>>{}](const State& state) mutable {
    std::vector<Step> steps;
    for (Number bit = 0; bit < 62; ++bit) {
      if ((state[0] >> bit & 1) == 0) continue;
      const Number row = bit / columns + 1;
      const Number column = bit % columns + 1;
      if (known.try_emplace(bit).second) {
        for (const State& rows : coin_sets(down, row)) {
          for (const State& places : coin_sets(across, column)) {
            Number turned = 0;
            for (const Number r : rows)
              for (const Number c : places) turned |= Number{1} << ((r - 1) * columns + c - 1);
            const Number count = std::ssize(rows) * std::ssize(places);
            known[bit].push_back(
                {{{"row", row}, {"column", column}, {"coin", column}, {"turned", count}},
                 {turned}});
          }
        }
      }
      for (const Step& step : known[bit])
        steps.push_back({step.attributes, {state[0] ^ step.to[0]}});
    }
    return steps;
  };
}

Game sum(const std::vector<Game>& parts) {
  return [parts](const State& state) {
    std::vector<Step> steps;
    for (Number part = 0; part < std::ssize(parts); ++part) {
      for (const Step& own : parts[part]({state[part]})) {
        steps.push_back({own.attributes, state});
        steps.back().attributes["part"] = part;
        steps.back().to[part] = own.to[0];
      }
    }
    return steps;
  };
}

std::string graph_outcomes(const std::vector<std::vector<int>>& edges, bool misere) {
  std::string outcomes(edges.size(), 'D');
  for (std::size_t round = 0; round <= edges.size(); ++round) {
    for (std::size_t vertex = 0; vertex < edges.size(); ++vertex) {
      std::string options;
      for (const int to : edges[vertex]) options += outcomes[to];
      if (options.find_first_not_of('W') == std::string::npos) outcomes[vertex] = 'L';
      if (options.find('L') != std::string::npos || (misere && options.empty()))
        outcomes[vertex] = 'W';
    }
  }
  return outcomes;
}

}  // namespace naive::rules
