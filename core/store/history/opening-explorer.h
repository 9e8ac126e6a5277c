/* What was played from a position in an archive's games. The moves of every game are read into
 * memory for the first question, and searched on a thread; nothing is written anywhere. */
#pragma once

#include <gio/gio.h>

#include "core/ratings/standings.h"
#include "core/store/archive/archive.h"

#define SK_TYPE_EXPLORER (sk_explorer_get_type ())
G_DECLARE_FINAL_TYPE (SkExplorer, sk_explorer, SK, EXPLORER, GObject)

typedef struct {
  SkMove move;
  int games;     /* Each once, however often it came back to make the move */
  SkTally tally; /* The mover's, in those of them that have a result */
} SkPlayed;

/* It borrows @archive, which is the one at @path, and uses it only while a question is put. */
SkExplorer *sk_explorer_new (SkArchive *archive, const char *path);

/* An array of SkPlayed, the most played first, from the games with @position's size and @steps.
 * Mirror images count, with their moves turned to fit @position. Where that is its own mirror
 * image, one move stands for its twins. Errors are SK_PLAY_ERROR or G_IO_ERROR_CANCELLED. */
void sk_explorer_ask_async (SkExplorer *self, const SkPosition *position, SkSteps steps,
                            GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
GArray *sk_explorer_ask_finish (SkExplorer *self, GAsyncResult *result, GError **error);
