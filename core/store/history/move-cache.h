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
} SkStoredLine;

typedef struct {
  GArray *list; /* SkStoredLine, in the order of their numbers */

  /* For the moves of the first reading, one to a thread. A thread's heap grows by a page at a time,
   * and each time holds up the other. */
  GStringChunk *stores[2];
} SkStoredLines;

void sk_stored_lines_init (SkStoredLines *self);
void sk_stored_lines_clear (SkStoredLines *self);

/* Adds the games at @path that are new, and reads those again whose numbers are in the sets that it
 * takes from @changes. It blocks. A failure leaves the list empty. @error must not be NULL. */
void sk_stored_lines_catch_up (SkStoredLines *self, const char *path, GAsyncQueue *changes,
                               GError **error);
