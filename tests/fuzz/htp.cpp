#include <sstream>

#include "games.hpp"
#include "htp/session.hpp"
#include "loader/open.hpp"
#include "targets.hpp"

namespace fuzz {
namespace {

using namespace solver;

void converse(std::string_view input) {
  Budget budget;
  const auto open = [&](int columns, int rows) {
    GameFile file{.game = "hex"};
    file.rules = Data::map({{"columns", Data::string(std::to_string(columns))},
                            {"rows", Data::string(std::to_string(rows))}});
    return open_game(file, Data::string(""), budget);
  };
  htp::Session session(open, {.memory = 4 << 20, .threads = 1}, "1");
  std::istringstream script{std::string(input)};
  const auto keep_searches_short = [&] { session.respond("param_dfpn timelimit 0.002"); };
  keep_searches_short();
  session.converse(script, [&](const std::string& reply) {
    insist(reply.find_first_of("=?") == 0 && reply.find("\n\n") == reply.size() - 2,
           "a reply has a status, and ends at its one empty line");
    keep_searches_short();
  });
}

Seeds htp_seeds() {
  return {
      "1 boardsize 3\nplay b a2 # why\r\nplay w swap-pieces\nundo\ngenmove w\nshowboard\n",
      "boardsize 2 3\nplay white B1\nplay b swap-sides\ndfpn-solve-state b\nplay b resign\n",
      "boardsize 2\ndfpn-solver-find-winning\ndfpn-clear-tt\ntime_left b 1.5\nreg_genmove red\n",
      "boardsize 1\nplay b a1\nfinal_score\nclear_board\nparam_dfpn threads 2\nparam_dfpn\n",
      "name\nversion\nprotocol_version\nknown_command undo\nlist_commands\nquit\n"};
}

}  // namespace

Target htp_target() { return {"htp", converse, htp_seeds}; }

}  // namespace fuzz
