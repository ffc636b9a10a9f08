#include <graphviz/cgraph.h>

#include <cstdio>
#include <memory>
#include <mutex>

#include "digraph.hpp"

// GCC and Clang announce AddressSanitizer differently.
#if defined(__SANITIZE_ADDRESS__)
#define LEAKS_ARE_CHECKED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LEAKS_ARE_CHECKED
#endif
#endif
#ifdef LEAKS_ARE_CHECKED
#include <sanitizer/lsan_interface.h>
#endif

namespace graph {
namespace {

using GraphHandle = std::unique_ptr<Agraph_t, int (*)(Agraph_t*)>;

// cgraph keeps its parser's state, and its last error, in globals.
std::mutex parser_mutex;

std::string last_error() {
  const char* message = aglasterr();  // who frees this varies with the version, so nobody does
  std::string line = message != nullptr ? message : "it cannot be parsed";
  line.resize(std::min<std::size_t>({line.find('\n'), line.size(), 200}));
  return line;
}

Edges edges_of(Agraph_t* graph) {
  Edges edges;
  std::map<std::uint64_t, Agedge_t*> as_written;
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    edges[agnameof(node)];
    for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge))
      as_written[AGSEQ(edge)] = edge;
  }
  for (const auto& [order, edge] : as_written) {
    const std::string tail = agnameof(agtail(edge));
    const std::string head = agnameof(aghead(edge));
    edges[tail].push_back(head);
    if (agisdirected(graph) == 0) edges[head].push_back(tail);
  }
  return edges;
}

}  // namespace

Edges read_dot(const std::string& text, const Data& source) {
  const auto refuse = [&](const std::string& cause) { source.fail(source.text() + ": " + cause); };
  if (text.find('\0') != std::string::npos) refuse("this is not a DOT file in UTF-8");
  std::string padded = text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) + "\n";
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(
      fmemopen(padded.data(), padded.size(), "r"), std::fclose);
  if (!stream) throw std::bad_alloc();

  const std::lock_guard lock(parser_mutex);
#ifdef LEAKS_ARE_CHECKED
  const __lsan::ScopedDisabler cgraph_leaks_on_errors;
#endif
  agseterr(AGMAX);  // keeps messages for aglasterr instead of printing them
  agreseterrors();
  agreadline(1);
  // Reading to the end leaves nothing in the parser's buffer for the next file.
  std::vector<GraphHandle> graphs;
  while (Agraph_t* graph = agread(stream.get(), nullptr)) graphs.emplace_back(graph, agclose);
  if (agerrors() >= AGERR) refuse(last_error());
  if (graphs.size() != 1) refuse("expected one graph, such as digraph { a -> b }");
  return edges_of(graphs.front().get());
}

}  // namespace graph
