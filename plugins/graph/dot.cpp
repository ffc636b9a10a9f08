#include <graphviz/cgraph.h>

#include <algorithm>
#include <cstdio>
#include <set>
#include <sstream>

#include "child.hpp"
#include "digraph.hpp"

// cgraph runs in a child process. It keeps its state in globals, leaks after an error, and cannot
// be stopped, although `{a b ...} -> {c d ...}` makes edges without end from a short text.
namespace graph {
namespace {

// The child reports in fields that end in a zero byte: a complaint; or an empty field, and then for
// each vertex its name, the number of its targets, and their names.
void add_field(std::string& report, std::string_view field) { (report += field) += '\0'; }

std::string report_edges(Agraph_t* graph) {
  std::string report(1, '\0');
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    std::map<std::uint64_t, Agnode_t*> as_written;
    for (Agedge_t* edge = agfstedge(graph, node); edge != nullptr;
         edge = agnxtedge(graph, edge, node)) {
      if (agtail(edge) == node) {
        as_written[AGSEQ(edge)] = aghead(edge);
      } else if (agisdirected(graph) == 0) {
        as_written[AGSEQ(edge)] = agtail(edge);
      }
    }
    add_field(report, agnameof(node));
    add_field(report, std::to_string(as_written.size()));
    for (const auto& [order, target] : as_written) add_field(report, agnameof(target));
  }
  return report;
}

std::string parse_and_report(std::string text) {
  agseterr(AGMAX);  // keeps messages for aglasterr instead of printing them
  text += '\n';
  std::FILE* const stream = fmemopen(text.data(), text.size(), "r");
  Agraph_t* const graph = agread(stream, nullptr);
  const bool is_alone = graph != nullptr && agread(stream, nullptr) == nullptr;
  // A warning counts too: it tells of a name such as 1a that is read as two.
  const char* const last = aglasterr();
  if (const std::string message = last != nullptr ? last : ""; !message.empty())
    return message.substr(0, std::min<std::size_t>(message.find('\n', 1), 200));
  if (!is_alone || agerrors() >= AGERR) return "expected one graph, such as digraph { a -> b }";
  return report_edges(graph);
}

// To DOT, a word processor's quotes, dashes and arrows are letters: `a → b` is three vertices.
std::optional<std::string> mistyped_name(const Edges& edges, const std::string& text) {
  std::set<std::string> quoted;
  for (const auto& [name, targets] : edges) {
    const auto holds = [&name = name](const char* sign) {
      return name.find(sign) != std::string::npos;
    };
    if (std::ranges::none_of(std::array{"“", "”", "‘", "«", "→", "⟶", "–", "—"}, holds)) continue;
    if (quoted.empty()) {
      std::istringstream pieces(text);
      for (std::string piece; std::getline(pieces, piece, '"');) quoted.insert(piece);
    }
    if (!quoted.contains(name)) return name;
  }
  return std::nullopt;
}

}  // namespace

Edges read_dot(const Setup& setup, const Data& file) {
  constexpr Word least_memory = Word{16} << 20;
  constexpr Word most_memory = Word{1} << 30;
  const auto refuse = [&](const std::string& cause) { file.fail(file.text() + ": " + cause); };
  const std::string text = read_file(setup.host, file);
  const auto report = run_in_child([&] { return parse_and_report(text); }, setup.host,
                                   std::clamp(setup.memory, least_memory, most_memory));
  if (!report) refuse("Graphviz's reader failed on it");

  std::istringstream fields(*report);
  const auto next = [&] {
    std::string field;
    std::getline(fields, field, '\0');
    return field;
  };
  if (const std::string complaint = next(); !complaint.empty()) refuse(complaint);
  Edges edges;
  while (fields.peek() != EOF) {
    setup.host.keep_going();
    std::vector<std::string>& targets = edges[next()];
    targets.resize(std::stoul(next()));
    std::ranges::generate(targets, next);
  }
  if (const auto name = mistyped_name(edges, text))
    refuse("'" + *name + "' would be a vertex: write -> for an edge, and straight quotes (\")");
  return edges;
}

}  // namespace graph
