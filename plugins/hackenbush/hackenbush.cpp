#include <bit>

#include "picture.hpp"
#include "sdk/plugin.hpp"

namespace hackenbush {
namespace {

using namespace solver::sdk;

// The fusion principle: the vertices of a cycle may be merged, which makes each of its edges a
// loop, worth 1. The colon principle: in the tree that is left, branches add by XOR, and an edge
// that carries the value g is worth g + 1. One depth-first search finds the edges on no cycle.
class Fusion {
 public:
  struct Bridge {
    std::size_t edge;
    Word carries;
  };

  Fusion(const Picture& picture, const Words& edges)
      : picture_(picture), unseen_(edges), depth_(picture.vertex_count()) {
    grundy = climb(Picture::ground, 1).value;
  }

  Word grundy = 0;
  std::vector<Bridge> bridges;  // from the top down

 private:
  struct Branch {
    Word value;
    std::size_t lowest;  // the least depth that its edges touch
  };

  Branch climb(std::size_t vertex, std::size_t depth) {
    depth_[vertex] = depth;
    Branch branch{0, depth};
    for (const std::size_t edge : picture_.edges_at(vertex)) {
      if (!has(unseen_, edge)) continue;
      toggle(unseen_, edge);
      const std::size_t end = picture_.edges()[edge].other_end(vertex);
      const Branch above = depth_[end] != 0 ? Branch{0, depth_[end]} : climb(end, depth + 1);
      const bool is_bridge = above.lowest > depth;
      if (is_bridge) bridges.push_back({edge, above.value});
      branch.value ^= is_bridge ? above.value + 1 : above.value ^ 1;
      branch.lowest = std::min(branch.lowest, above.lowest);
    }
    return branch;
  }

  const Picture& picture_;
  Words unseen_;
  std::vector<std::size_t> depth_;  // 0 until visited
};

class Hackenbush {
 public:
  static constexpr const char* summary = "Cut a green edge; what leaves the ground falls";
  static constexpr const char* theorem = "the colon and fusion principles";

  using Position = Words;
  struct Move {
    Word edge;
    Word take;  // the edges that go, with the one that is cut
  };

  explicit Hackenbush(const Setup& setup) : picture_(setup.start), misere_(setup.misere) {}

  std::size_t position_words() const { return picture_.words(); }
  static bool counts_moves() { return false; }
  static std::vector<Attribute> attributes() {
    return {{.name = "edge", .is_label = true}, {"take"}};
  }

  template <class Emit>
  void moves(const Position& from, Emit&& emit) const {
    for (std::size_t edge = 0; edge < picture_.edges().size(); ++edge) {
      const std::size_t equal = picture_.edges()[edge].next_equal;
      if (!has(from, edge) || (equal != 0 && has(from, equal))) continue;
      Position to = from;
      toggle(to, edge);
      to = picture_.standing(to);
      if (!emit(Move{edge, count(from) - count(to)}, to)) return;
    }
  }

  Position read(const Data& data) const { return picture_.read(data); }
  Data write(const Position& edges) const { return picture_.write(edges); }
  Data write_move(const Position&, const Move& move) const {
    return Data::map({{"edge", name_of(move.edge)}, {"take", move.take}});
  }
  std::string draw(const Position& edges) const { return picture_.draw(edges); }
  Data scene(const Position& edges) const { return picture_.scene(edges); }

  Value closed_form(const Position& edges) const {
    return {.grundy = Fusion(picture_, edges).grundy};
  }

  Explanation explain(const Position& edges) const {
    Explanation reasons;
    if (misere_ || count(edges) == 0) return reasons;
    const Fusion fusion(picture_, edges);
    if (const Word fused = count(edges) - fusion.bridges.size(); fused > 0)
      reasons.text("Fusion principle: merge the vertices of each cycle. Each edge on a cycle (" +
                   std::to_string(fused) + " here) becomes a loop, which is worth 1.");
    reasons.text(
        "Colon principle: what stands on a vertex adds by XOR, and an edge that carries the value "
        "g is worth g + 1. What stands on the ground adds up to " +
        std::to_string(fusion.grundy) + ".");
    std::vector<std::vector<std::string>> rows{{"edge", "carries", "worth"}};
    for (const auto& [edge, carries] : fusion.bridges)
      rows.push_back({name_of(edge), std::to_string(carries), std::to_string(carries + 1)});
    if (rows.size() > 1) reasons.table(rows);
    return reasons;
  }

 private:
  static Word count(const Position& edges) {
    Word total = 0;
    for (const Word word : edges) total += std::popcount(word);
    return total;
  }
  std::string name_of(std::size_t edge) const { return picture_.name_of(picture_.edges()[edge]); }

  Picture picture_;
  bool misere_;
};

}  // namespace
}  // namespace hackenbush

SOLVER_PLUGIN(hackenbush::Hackenbush, "hackenbush")
