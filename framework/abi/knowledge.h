/* Search knowledge: what a game without draws can tell a proof search, so that it looks at few
 * positions. The search believes all of it, so every claim must be a theorem. */
#ifndef SOLVER_ABI_KNOWLEDGE_H
#define SOLVER_ABI_KNOWLEDGE_H

#include "plugin.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A move's site is its first word: a number below `sites`, such as a cell, that no other move from
 * the same position has.
 *
 * A zone is a set of sites, a bit each in (sites + 63) / 64 words, that a proof depends on. If a
 * move loses, and `lift` gives the zone Z for it, then every move whose site is outside Z loses
 * too. The zone of a win is that of a winning move. The zone of a loss is the union of the
 * finding's zone and those of the moves that were refuted. */
enum { SOLVER_UNSETTLED = -1, SOLVER_MOST_SITES = 65535 };

typedef struct solver_finding {
  int32_t outcome; /* SOLVER_WIN or SOLVER_LOSS, as a final position must be; or unsettled */
  /* If unsettled: some moves, likeliest first, of which one wins if any move does. */
  uint32_t count;
  uint16_t* moves;   /* the host's, with room for every site */
  solver_word* zone; /* the host's; not read without `lift` */
} solver_finding;

#define SOLVER_KNOWLEDGE "search-knowledge"
typedef struct solver_knowledge {
  uint32_t revision;
  size_t sites;
  size_t workspace_bytes; /* about how much memory one takes */

  /* A workspace belongs to one thread at a time, and remembers nothing that matters. */
  solver_status (*open)(const void* self, void** workspace);
  void (*close)(void* workspace);

  solver_status (*examine)(const void* self, void* workspace, const solver_word* position,
                           solver_finding* finding);
  /* Gives the move's option, or any simpler position with that option's outcome. The host passes
   * such positions only to these functions, so they need not be legal. */
  solver_status (*play)(const void* self, void* workspace, const solver_word* position,
                        uint32_t site, solver_word* option);

  /* The rest may be NULL. */

  /* Simplifies a position as `play` would have. */
  solver_status (*simplify)(const void* self, void* workspace, const solver_word* position,
                            solver_word* simpler);
  /* Turns the zone of what `play` gave into a zone of `position`. `outcome` is the mover's. */
  solver_status (*lift)(const void* self, void* workspace, const solver_word* position,
                        uint32_t site, int32_t outcome, solver_word* zone);
} solver_knowledge;

#ifdef __cplusplus
}
#endif
#endif
