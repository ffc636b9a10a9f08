#include "picture.hpp"

namespace hackenbush {
namespace {

// Also bounds the depth of every recursion over a picture.
constexpr std::size_t most_edges = 1024;
constexpr const char* form = "a picture is a list of edges, such as [ground-a, a-b, a-c]";

struct WrittenEdge {
  std::string from, to;
  const Data* place;
};

std::vector<std::string> pieces_of(const std::string& text, const char* separators) {
  std::vector<std::string> pieces;
  for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
    end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
  }
  return pieces;
}

// a-b-c is short for a-b and b-c.
void add_edges(const Data& data, std::vector<WrittenEdge>& edges) {
  if (!data.is_scalar()) data.fail(form);
  for (const std::string& path : pieces_of(data.text(), ", \t\r\n")) {
    if (path.empty()) continue;
    const std::vector<std::string> names = pieces_of(path, "-");
    if (names.size() < 2 || std::ranges::count(names, "") > 0)
      data.fail("'" + path + "' is not an edge: " + form);
    for (std::size_t i = 1; i < names.size(); ++i) edges.push_back({names[i - 1], names[i], &data});
  }
}

std::vector<WrittenEdge> edges_in(const Data& data) {
  std::vector<WrittenEdge> edges;
  if (!data.is_list()) add_edges(data, edges);
  for (const Data& item : data.items()) add_edges(item, edges);
  if (edges.size() > most_edges)
    data.fail("a picture may have at most " + std::to_string(most_edges) + " edges");
  return edges;
}

std::string not_in_start(const std::string& from, const std::string& to) {
  return "the starting picture has no such edge as " + from + '-' + to + ", or fewer of them";
}

bool joins(const Picture::Edge& edge, std::size_t one, std::size_t other) {
  return std::minmax(edge.from, edge.to) == std::minmax(one, other);
}

// A tree of shortest ways up from the ground.
struct Skeleton {
  Skeleton(const Picture& picture, const Words& edges)
      : stem(picture.vertex_count(), none), height(picture.vertex_count()) {
    std::vector<std::size_t> queue{Picture::ground};
    for (std::size_t next = 0; next < queue.size();) {
      const std::size_t vertex = queue[next++];
      for (const std::size_t edge : picture.edges_at(vertex)) {
        const std::size_t end = picture.edges()[edge].other_end(vertex);
        if (!has(edges, edge) || reaches(end)) continue;
        stem[end] = edge;
        height[end] = height[vertex] + 1;
        queue.push_back(end);
      }
    }
  }
  bool reaches(std::size_t vertex) const {
    return vertex == Picture::ground || stem[vertex] != none;
  }

  static constexpr std::size_t none = most_edges;
  std::vector<std::size_t> stem;  // the edge that holds each vertex up
  std::vector<std::size_t> height;
};

}  // namespace

Picture::Picture(const Data& start) {
  add_vertex("ground");
  for (const WrittenEdge& written : edges_in(start)) {
    const std::size_t from = add_vertex(written.from), to = add_vertex(written.to);
    Edge edge{from, to};
    for (Edge& earlier : edges_) {
      if (!joins(earlier, from, to) || earlier.next_equal != 0) continue;
      earlier.next_equal = edges_.size();
      edge = {earlier.from, earlier.to};  // equal edges share a name
    }
    touching_[from].push_back(edges_.size());
    if (to != from) touching_[to].push_back(edges_.size());
    edges_.push_back(edge);
  }
}

std::size_t Picture::vertex_named(const std::string& name) const {
  return static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
}

std::size_t Picture::add_vertex(const std::string& name) {
  const std::size_t vertex = vertex_named(name);
  if (vertex == names_.size()) {
    names_.push_back(name);
    touching_.emplace_back();
  }
  return vertex;
}

Words Picture::read(const Data& data) const {
  const std::vector<WrittenEdge> written = edges_in(data);
  Words edges(words());
  for (const auto& [from_name, to_name, place] : written) {
    const std::size_t from = vertex_named(from_name), to = vertex_named(to_name);
    std::size_t edge = 0;
    while (edge < edges_.size() && (has(edges, edge) || !joins(edges_[edge], from, to))) ++edge;
    if (edge == edges_.size()) place->fail(not_in_start(from_name, to_name));
    toggle(edges, edge);
  }
  const Skeleton skeleton(*this, edges);
  for (const WrittenEdge& edge : written)
    if (!skeleton.reaches(vertex_named(edge.from)))
      edge.place->fail("'" + edge.from + "' is not joined to the vertex named 'ground'");
  return edges;
}

Data Picture::write(const Words& edges) const {
  Data list = Data::list();
  for (std::size_t edge = 0; edge < edges_.size(); ++edge)
    if (has(edges, edge)) list.add(name_of(edges_[edge]));
  return list;
}

Words Picture::standing(const Words& edges) const {
  const Skeleton skeleton(*this, edges);
  Words left(words());
  for (std::size_t edge = 0; edge < edges_.size(); ++edge)
    if (has(edges, edge) && skeleton.reaches(edges_[edge].from)) toggle(left, edge);
  return left;
}

// An outline with a line for each edge. One that closes a cycle ends in a name in brackets.
std::string Picture::draw(const Words& edges) const {
  const Skeleton skeleton(*this, edges);
  std::string text = names_[ground] + '\n';
  const auto draw_from = [&](const auto& self, std::size_t vertex,
                             const std::string& margin) -> void {
    std::vector<std::size_t> lines;
    for (const std::size_t edge : touching_[vertex]) {
      const bool holds_other_end = skeleton.stem[edges_[edge].other_end(vertex)] == edge;
      const bool closes_cycle = skeleton.stem[vertex] != edge && edges_[edge].from == vertex;
      if (has(edges, edge) && (holds_other_end || closes_cycle)) lines.push_back(edge);
    }
    for (const std::size_t edge : lines) {
      const std::size_t end = edges_[edge].other_end(vertex);
      const bool last = edge == lines.back(), is_stem = skeleton.stem[end] == edge;
      (text += margin) += last ? "`- " : "|- ";
      (text += is_stem ? names_[end] : '(' + names_[end] + ')') += '\n';
      if (is_stem) self(self, end, margin + (last ? "   " : "|  "));
    }
  };
  draw_from(draw_from, ground, "");
  return text;
}

// Places come from the starting picture, so nothing shifts during play: tips stand two apart, and
// every other vertex stands midway below those that it holds up.
Data Picture::scene(const Words& edges) const {
  Words all(words());
  for (std::size_t edge = 0; edge < edges_.size(); ++edge) toggle(all, edge);
  const Skeleton skeleton(*this, all);
  std::vector<std::size_t> across(names_.size());
  std::size_t tips = 0;
  const auto place = [&](const auto& self, std::size_t vertex) -> void {
    const std::size_t first = tips;
    for (const std::size_t edge : touching_[vertex])
      if (const std::size_t end = edges_[edge].other_end(vertex); skeleton.stem[end] == edge)
        self(self, end);
    if (tips == first) ++tips;
    across[vertex] = first + tips - 1;
  };
  place(place, ground);

  Data vertices = Data::list(), lines = Data::list();
  for (std::size_t vertex = 0; vertex < names_.size(); ++vertex)
    vertices.add(Data::map(
        {{"name", names_[vertex]}, {"x", across[vertex]}, {"y", skeleton.height[vertex]}}));
  for (std::size_t edge = 0; edge < edges_.size(); ++edge)
    if (const Edge& line = edges_[edge]; has(edges, edge))
      lines.add(Data::map({{"edge", name_of(line)}, {"from", line.from}, {"to", line.to}}));
  return Data::map({{"kind", "hackenbush"}, {"vertices", vertices}, {"edges", lines}});
}

}  // namespace hackenbush
