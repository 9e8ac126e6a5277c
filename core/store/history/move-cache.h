/* The moves of all of an archive's games, in memory. Private to the history. */
#pragma once

#include "core/store/archive/reader.h"

typedef struct {
  gint64 number;
  guint64 mover, waiter; /* The pieces at the start */
  SkMove *moves;         /* They may be illegal */
  int plies;             /* 0 for a deleted or damaged game */
  guint8 size, steps, turn, pieces, decided, winner;
  guint8 owns_moves; /* FALSE if they are in a chunk */
} SkCachedGame;

typedef struct {
  gint64 after, last; /* The numbers still to be read are above @after, and up to @last */
  GArray *games;      /* SkCachedGame, in the order of their numbers */
  /* With an allocation for each game, a thread's heap would grow a page at a time, and each time
   * block the other thread. */
  GStringChunk *chunk;
} SkCachedRange;

/* Loading takes a while, most of it in SQLite's decoding of rows. So the games are kept in two
 * halves, which two threads can load at once. */
typedef struct {
  SkCachedRange halves[2];
  gsize preloaded;
  GAsyncQueue *changes; /* Push the sets from sk_archive_take_changes () here, on any thread */
  SkPosition starts[SK_MAX_SIZE + 1]; /* Setting one up for each game would cost 5% */
} SkMoveCache;

SkMoveCache *sk_move_cache_new (gint64 last_number);
void sk_move_cache_free (SkMoveCache *self);

/* Loads the second half. It may run at the same time as the first update. */
void sk_move_cache_preload (SkMoveCache *self, const char *path);

/* Reads the games that are new or have changed. */
void sk_move_cache_update (SkMoveCache *self, SkReader *reader);
