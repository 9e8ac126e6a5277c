/* The moves of all of an archive's games, in memory. Private to the history. */
#pragma once

#include <glib.h>

#include "core/rules/position.h"

typedef struct {
  gint64 number;
  guint64 mover, waiter; /* The pieces at the start */
  SkMove *moves;         /* Unchecked */
  int plies;             /* 0 for a game that does not count */
  guint8 size, steps, turn, pieces, decided, winner;
  guint8 owns_moves; /* Unless they are in a store */
} SkCachedGame;

typedef struct {
  GArray *list; /* SkCachedGame, in the order of their numbers */

  /* For the moves of the first reading, one to a thread. A thread's heap grows by a page at a time,
   * and each time holds up the other. */
  GStringChunk *stores[2];
} SkMoveCache;

void sk_move_cache_init (SkMoveCache *self);
void sk_move_cache_clear (SkMoveCache *self);

/* Adds the games at @path that are new, and reads those again whose numbers are in the sets that it
 * takes from @changes. It blocks. A failure leaves the list empty. @error must not be NULL. */
void sk_move_cache_catch_up (SkMoveCache *self, const char *path, GAsyncQueue *changes,
                             GError **error);
