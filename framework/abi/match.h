/* Scripted players: a game whose rules also say how each side plays. */
#ifndef SOLVER_ABI_MATCH_H
#define SOLVER_ABI_MATCH_H

#include "plugin.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The host's engines, for a player who plays perfectly and has no rule of its own for that. */
typedef struct solver_referee {
  void* context;
  /* The outcome of a position that can follow the start, and the cost of the rest of the game
   * under the file's strategy: 0 where nothing is counted. */
  solver_status (*judge)(void* context, const solver_word* position, int32_t* outcome,
                         solver_integer* cost);
} solver_referee;

/* The plugin plays the whole match, so a turn need not cost a copy of the position. */
#define SOLVER_MATCH "match"
typedef struct solver_match {
  uint32_t revision;
  /* Plays from a position to the end. Writes to `summary` one map of scalars, which starts with
   * `winner`. Unless `turns` is NULL, writes to it one map of scalars for each turn. */
  solver_status (*play)(const void* self, const solver_word* position,
                        const solver_referee* referee, const solver_writer* turns,
                        const solver_writer* summary);
} solver_match;

#ifdef __cplusplus
}
#endif
#endif
