#include "sdk/plugin.hpp"

namespace {

using namespace solver::sdk;

// Take one, three or four tokens: the least that a game must write to guide the proof engine.
struct Hinted {
  struct Position {
    Word tokens;
  };
  struct Move {
    Word take;
  };
  static constexpr const char* position_fields[] = {"tokens"};
  static constexpr const char* move_fields[] = {"take"};

  template <class Emit>
  static void moves(Position from, Emit&& emit) {
    for (const Word take : {1, 3, 4})
      if (take <= from.tokens) emit(Move{take}, Position{from.tokens - take});
  }

  struct Expert {
    static void examine(Position from, Finding& finding) {
      if (from.tokens == 0) return finding.settle(Outcome::loss);
      for (const Word take : {4, 3, 1})
        if (take <= from.tokens) finding.suggest(take);
    }
    // Outcomes repeat with period 7.
    static Position play(Position from, Word take) { return {(from.tokens - take) % 7}; }
  };
  static std::size_t sites() { return 5; }
  static std::unique_ptr<Expert> expert() { return std::make_unique<Expert>(); }
};

}  // namespace

SOLVER_PLUGIN(Hinted, "hinted")
