#include <set>
#include <tuple>

#include "digraph.hpp"
#include "sdk/plugin.hpp"
#include "sdk/ranges.hpp"

namespace graph {
namespace {

Edges read_edges(const Setup& setup) {
  const Data& listed = setup.rules["edges"];
  const Data& file = setup.rules["file"];
  if (listed.is_null() == file.is_null())
    setup.rules.fail("a graph needs either `edges`, such as {a: [b, c]}, or `file`, a DOT file");
  if (listed.is_null()) return read_dot(setup, file);
  if (!listed.is_map()) listed.fail("expected vertices and where each leads, such as {a: [b, c]}");
  Edges edges;
  for (const Data& from : listed.items()) {
    std::vector<std::string>& targets = edges[from.key()];
    if (from.is_null()) continue;
    for (const Data& to : one_or_many(from)) {
      targets.push_back(to.text());
      edges[to.text()];
    }
  }
  return edges;
}

// Whole numbers by size, and then other names by their bytes.
bool name_precedes(std::string_view left, std::string_view right) {
  const auto rank = [](std::string_view name) {
    const bool is_number = name.find_first_not_of("0123456789") == std::string_view::npos;
    return std::tuple(!is_number, is_number ? name.size() : 0, name);
  };
  return rank(left) < rank(right);
}

}  // namespace

class Graph {
 public:
  static constexpr const char* summary = "Move a token along the edges of a directed graph";
  static constexpr std::array keys{
      Key{"edges", "each vertex and where it leads, such as {a: [b, c], b: [a]}"},
      Key{"file", "a DOT file, relative to the game file, in place of `edges`"}};

  struct Position {
    Word vertex;
  };
  struct Move {
    Word to;
  };
  static std::vector<Attribute> attributes() { return {{.name = "to", .is_label = true}}; }

  explicit Graph(const Setup& setup) {
    const Edges edges = read_edges(setup);
    if (edges.empty()) setup.rules.fail("the graph has no vertices");
    for (const auto& [name, targets] : edges) names_.push_back(name);
    std::sort(names_.begin(), names_.end(), name_precedes);
    for (const std::string& name : names_) {
      setup.host.keep_going();
      std::vector<Word>& options = options_.emplace_back();
      std::set<std::string_view> seen;
      for (const std::string& target : edges.at(name))
        if (seen.insert(target).second) options.push_back(place_of(target));
      edge_count_ += options.size();
    }
  }

  Position read(const Data& data) const {
    if (!data.is_scalar()) data.fail("a position is one vertex's name; for several, use `sum`");
    const Word vertex = place_of(data.text());
    if (vertex == names_.size() || names_[vertex] != data.text())
      data.fail_unknown("vertex", data.text(), {names_.begin(), names_.end()});
    return {vertex};
  }
  Data write(Position position) const { return names_[position.vertex]; }
  Data write_move(Position, Move move) const { return Data::map({{"to", names_[move.to]}}); }

  template <class Emit>
  void moves(Position from, Emit&& emit) const {
    for (const Word to : options_[from.vertex])
      if (!emit(Move{to}, Position{to})) return;
  }

  // Kahn's algorithm: only a cycle survives the removal, again and again, of every source.
  bool may_cycle() const {
    std::vector<std::size_t> entries(options_.size());
    for (const auto& options : options_)
      for (const Word to : options) ++entries[to];
    std::vector<Word> removed;
    for (Word vertex = 0; vertex < entries.size(); ++vertex)
      if (entries[vertex] == 0) removed.push_back(vertex);
    for (std::size_t next = 0; next < removed.size(); ++next)
      for (const Word to : options_[removed[next]])
        if (--entries[to] == 0) removed.push_back(to);
    return removed.size() < options_.size();
  }

  Extent extent(Position start) const {
    std::vector<bool> seen(names_.size());
    std::vector<Word> reached{start.vertex};
    seen[start.vertex] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const Word to : options_[reached[next]]) {
        if (!seen[to]) reached.push_back(to);
        seen[to] = true;
      }
    }
    return {static_cast<double>(reached.size()),
            static_cast<double>(edge_count_) / static_cast<double>(names_.size())};
  }

 private:
  Word place_of(std::string_view name) const {
    return std::lower_bound(names_.begin(), names_.end(), name, name_precedes) - names_.begin();
  }

  std::vector<std::string> names_;
  std::vector<std::vector<Word>> options_;
  std::size_t edge_count_ = 0;
};

}  // namespace graph

SOLVER_PLUGIN(graph::Graph, "graph")
