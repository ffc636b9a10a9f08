#pragma once

#include <optional>

#include "../instance.hpp"
#include "abi/knowledge.h"

// Search knowledge, for the proof engine. abi/knowledge.h says what sites and zones are.
//
// The game has `std::size_t sites()`, and `std::unique_ptr<Expert> expert()`, which makes one
// thread's helper, of any class with these functions:
//
//   void examine(Position, Finding&)
//   Position play(Position, Word site)
//   Position simplify(Position)                                  optional
//   void lift(Position, Word site, Outcome, std::span<Word> zone)  optional: without it, no zones
//
// `std::size_t expert_bytes()` on the game counts a large helper against the memory limit.
namespace solver::sdk {

// What is plain about a position without a search. It starts unsettled, with an empty zone.
class Finding {
 public:
  Finding(solver_finding& out, std::size_t sites) : out_(out), sites_(sites) {
    out_.outcome = SOLVER_UNSETTLED;
    out_.count = 0;
    std::ranges::fill(zone(), 0);
  }

  void settle(Outcome outcome) { out_.outcome = static_cast<std::int32_t>(outcome); }
  // The likeliest first. If any move wins, one of those suggested must.
  void suggest(Word site) {
    if (site >= sites_ || out_.count == sites_)
      throw std::logic_error("a suggested move is out of range, or comes twice");
    out_.moves[out_.count++] = static_cast<std::uint16_t>(site);
  }
  std::span<Word> zone() const { return {out_.zone, (sites_ + 63) / 64}; }

 private:
  solver_finding& out_;
  std::size_t sites_;
};

namespace detail {

template <class Game>
struct KnowledgeAdapter {
  using It = Instance<Game>;
  static constexpr const char* name = SOLVER_KNOWLEDGE;
  static constexpr bool written = requires(const Game& game) { game.expert(); };
  static constexpr bool holds_in_misere = false;

  static auto& expert_at(void* workspace) {
    using Owner = decltype(std::declval<const Game&>().expert());
    return *static_cast<typename Owner::element_type*>(workspace);
  }

  static solver_knowledge table(It& instance) {
    solver_knowledge made{1,      instance.game.sites(), 0, open, close, examine, play, nullptr,
                          nullptr};
    if constexpr (requires { instance.game.expert_bytes(); })
      made.workspace_bytes = instance.game.expert_bytes();
    if constexpr (requires(PositionOf<Game> from) { instance.game.expert()->simplify(from); })
      made.simplify = simplify;
    if constexpr (requires(PositionOf<Game> from, std::span<Word> zone) {
                    instance.game.expert()->lift(from, Word{}, Outcome{}, zone);
                  })
      made.lift = lift;
    return made;
  }

  static solver_status open(const void* self, void** workspace) {
    return It::guard(self, [&](const It& it) { *workspace = it.game.expert().release(); });
  }

  static void close(void* workspace) { delete &expert_at(workspace); }

  static solver_status examine(const void* self, void* workspace, const Word* position,
                               solver_finding* out) {
    return It::guard(self, [&](const It& it) {
      Finding finding(*out, it.game.sites());
      expert_at(workspace).examine(it.position(position), finding);
    });
  }

  static solver_status play(const void* self, void* workspace, const Word* position,
                            std::uint32_t site, Word* option) {
    return It::guard(self, [&](const It& it) {
      it.store_position(expert_at(workspace).play(it.position(position), site), option);
    });
  }

  static solver_status simplify(const void* self, void* workspace, const Word* position,
                                Word* simpler) {
    return It::guard(self, [&](const It& it) {
      it.store_position(expert_at(workspace).simplify(it.position(position)), simpler);
    });
  }

  static solver_status lift(const void* self, void* workspace, const Word* position,
                            std::uint32_t site, std::int32_t outcome, Word* zone) {
    return It::guard(self, [&](const It& it) {
      expert_at(workspace).lift(it.position(position), site, static_cast<Outcome>(outcome),
                                std::span(zone, (it.game.sites() + 63) / 64));
    });
  }
};

}  // namespace detail
}  // namespace solver::sdk
