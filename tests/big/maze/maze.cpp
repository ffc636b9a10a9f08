// A ranked game on a seeded graph. MAZE_FAULT makes it lie, and MAZE_SIGNAL="SIGNAL N" makes it
// send itself that signal at its Nth unranking; under a launcher, on rank 1 only.

#include "naive/maze.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <sstream>

#include "sdk/plugin.hpp"

namespace {

using namespace solver::sdk;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

class Maze {
 public:
  static constexpr std::array keys{Key{"vertices", ""}, Key{"width", ""}, Key{"cycles", ""},
                                   Key{"unmoves", ""}};
  struct Position {
    Word vertex;
  };
  struct Move {
    Word to;
  };
  static constexpr std::array position_fields{"vertex"};
  static constexpr std::array move_fields{"to"};

  explicit Maze(const Setup& setup)
      : width_(setup.rules["width"].natural()),
        cycles_(setup.rules["cycles"].boolean()),
        unmoves_(setup.rules["unmoves"].boolean()),
        options_(naive::maze(setup.rules["vertices"].natural(), width_, cycles_,
                             setup.seed + (fault_ == "rebuilt" ? 1 : 0))),
        parents_(options_.size()) {
    for (Word from = 0; from < options_.size(); ++from)
      for (const Word to : options_[from])
        if (fault_ != "missing parent" || from % 7 != 0) parents_[to].push_back(from);
    const std::string rank = variable("OMPI_COMM_WORLD_RANK");
    if (rank.empty() || rank == "1")
      std::istringstream(variable("MAZE_SIGNAL")) >> signal_ >> fuse_;
  }

  bool may_cycle() const { return cycles_; }
  bool offers(std::string_view name) const { return name != SOLVER_UNMOVES || unmoves_; }

  template <class Emit>
  void moves(Position from, Emit&& emit) const {
    for (const Word to : options_.at(from.vertex)) emit(Move{to}, Position{to});
  }
  template <class Emit>
  void unmoves(Position to, Emit&& emit) const {
    for (const Word from : parents_[to.vertex]) emit(Position{from});
  }

  Word tier_size(Word tier) const {
    return std::min(width_, options_.size() - tier * width_) -
           (fault_ == "short tier" && tier == 0 ? width_ / 2 : 0);
  }
  Word lowest_next_tier(Word tier) const {
    return tier - std::min<Word>(tier, fault_ == "narrow window" ? 1 : 2);
  }
  Place rank(Position position) const {
    return {position.vertex / width_, position.vertex % width_};
  }
  std::optional<Position> unrank(Place place) const {
    if (signal_ != 0 && ++unranked_ == fuse_) kill(getpid(), signal_);
    if (fault_ == "hole" && place.tier == 0 && place.index % 2 == 1) return {};
    return Position{place.tier * width_ + place.index};
  }

 private:
  std::string fault_ = variable("MAZE_FAULT");
  Word width_;
  bool cycles_;
  bool unmoves_;
  std::vector<std::vector<Word>> options_;
  std::vector<std::vector<Word>> parents_;
  int signal_ = 0;
  Word fuse_ = 0;
  mutable std::atomic<Word> unranked_{0};
};

}  // namespace

SOLVER_PLUGIN(Maze, "maze")
