#include "check/sample.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <unordered_set>

namespace solver::check {

std::string Truth::describe() const {
  std::string text = fmt::format("a {}", name_of(outcome));
  if (length) text += fmt::format(" of length {}", *length);
  if (grundy) text += fmt::format(" with Grundy value {}", *grundy);
  return text;
}

Sample::Sample(const Game& game, Stage stage, const Witness& witness, Budget& budget)
    : game_(game),
      stage_(stage),
      witness_(witness),
      index_(game.position_words(), sizeof(Node), budget),
      memory_(budget, "the sample of positions") {}

const Node* Sample::find(PositionView position) const {
  const Id id = index_.find(position);
  return id == PositionIndex::absent ? nullptr : &nodes_[id];
}

Id Sample::add(PositionView position) {
  const auto [id, is_new] = index_.insert(position);
  if (is_new) nodes_.emplace_back();
  return id;
}

std::string Sample::describe(PositionView position) const {
  try {
    if (!witness_.is_fatal(Stage::notation)) return game_.write(position).describe();
  } catch (const Error&) {
    // The check of notation reports it.
  }
  return fmt::format("the words {{{}}}", fmt::join(position, ", "));
}

void Sample::visit(Id id, std::string_view context) {
  Node& node = nodes_[id];
  if (std::exchange(node.visited, true)) return;
  const Position from = position(id);
  witness_.at(stage_ == Stage::moves ? Stage::notation : stage_, context);
  node.text = describe(from);
  witness_.at(stage_, node.text);
  std::vector<Option> options;
  try {
    game_.for_each_move(from, [&](MoveView move, PositionView option) {
      options.push_back(to_option(move, option));
      return options.size() < longest_list;
    });
    if (options.empty()) node.ending = game_.ending(from);
    node.complete = options.size() < longest_list;
  } catch (const Error&) {
    options.clear();  // the check of moves meets the error again, and reports it if it is a fault
  }
  for (const Option& option : options) {
    node.moves_hash = hash_after(hash_after(node.moves_hash, option.move), option.position);
    node.options.push_back(add(option.position));
    nodes_[node.options.back()].parents.push_back(id);
  }
  memory_.grow(static_cast<double>(node.text.size() + 4 * sizeof(Id) * options.size()));
  work_ += 1 + options.size() / 32;
}

bool Sample::explore(Id root, std::size_t most_work) {
  visit(root, "a position that is about to be explored");
  std::unordered_set<Id> seen{root};
  // Depth first, so that even a part of the work reaches some endings and closes them.
  std::vector<std::pair<Id, std::size_t>> stack{{root, 0}};
  while (!stack.empty()) {
    const Node& node = nodes_[stack.back().first];
    if (!node.complete) return false;
    if (node.closed || stack.back().second == node.options.size()) {
      stack.pop_back();
      continue;
    }
    const Id next = node.options[stack.back().second++];
    if (nodes_[next].closed || !seen.insert(next).second) continue;
    if (!nodes_[next].visited) {
      if (work_ >= most_work) return false;
      visit(next, "an option of " + node.text);
    }
    stack.emplace_back(next, 0);
  }
  for (const Id id : seen) nodes_[id].closed = true;
  return true;
}

void Sample::find_closed() {
  std::vector<Id> open;
  for (Id id = 0; id < nodes_.size(); ++id) {
    nodes_[id].closed = nodes_[id].complete;
    if (!nodes_[id].closed) open.push_back(id);
  }
  while (!open.empty()) {
    const Node& node = nodes_[open.back()];
    open.pop_back();
    for (const Id parent : node.parents)
      if (std::exchange(nodes_[parent].closed, false)) open.push_back(parent);
  }
}

// Backwards from the endings, in order of length. What that never reaches is a draw.
void Sample::find_outcomes() {
  std::vector<Id> queue;
  std::vector<std::size_t> wins_seen(nodes_.size());
  const auto settle = [&](Id id, Outcome outcome, Word length) {
    nodes_[id].truth = Truth{outcome, length};
    queue.push_back(id);
  };
  for (Id id = 0; id < nodes_.size(); ++id) {
    Node& node = nodes_[id];
    if (!node.closed) continue;
    node.truth = Truth{};
    if (node.options.empty() && node.ending != Outcome::draw) settle(id, node.ending, 0);
  }
  for (std::size_t next = 0; next < queue.size();) {
    const Node& node = nodes_[queue[next++]];
    for (const Id id : node.parents) {
      const Node& parent = nodes_[id];
      if (!parent.closed || parent.truth->length) continue;
      if (node.truth->outcome == Outcome::loss || ++wins_seen[id] == parent.options.size())
        settle(id, opposite(node.truth->outcome), *node.truth->length + 1);
    }
  }
}

// Each position after all its options, which leaves out those that can reach a cycle.
void Sample::find_trees() {
  std::vector<Id> queue;
  std::vector<std::size_t> options_done(nodes_.size());
  for (Id id = 0; id < nodes_.size(); ++id)
    if (nodes_[id].closed && nodes_[id].options.empty()) queue.push_back(id);
  for (std::size_t next = 0; next < queue.size();) {
    Node& node = nodes_[queue[next++]];
    std::set<Word> values, shapes;
    node.height = 0;
    for (const Id id : node.options) {
      values.insert(nodes_[id].truth->grundy.value_or(0));
      shapes.insert(*nodes_[id].truth->shape);
      node.height = std::max(node.height, nodes_[id].height + 1);
    }
    Word mex = node.options.empty() && game_.misere() ? 1 : 0;
    while (values.contains(mex)) ++mex;
    if (game_.impartial()) node.truth->grundy = mex;
    node.truth->shape = static_cast<Word>(node.ending);
    for (const Word shape : shapes) node.truth->shape = hash_after(*node.truth->shape, {&shape, 1});
    for (const Id id : node.parents)
      if (nodes_[id].closed && ++options_done[id] == nodes_[id].options.size()) queue.push_back(id);
  }
}

std::vector<Id> Sample::evaluate() {
  find_closed();
  find_outcomes();
  find_trees();
  std::vector<Id> order;
  for (Id id = 0; id < nodes_.size(); ++id)
    if (nodes_[id].visited) order.push_back(id);
  std::ranges::sort(order, {}, [&](Id id) {
    const Node& node = nodes_[id];
    return std::tuple(node.height, node.text.size(), node.options.size(),
                      std::string_view(node.text), id);
  });
  return order;
}

}  // namespace solver::check
