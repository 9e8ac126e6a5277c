/* Whether an archive already has a record's game. All of this may run on any thread. */
#pragma once

#include "core/record/record.h"

/* Of the moves alone. */
guint sk_moves_hash (const SkGame *game);

/* A digest that is the same for two records of one game, in whichever format and with whatever
 * notes: of the board, moves, score, players, date and round. */
char *sk_record_fingerprint (const SkRecord *record);

/* Games' ids by their likenesses: as they are now, and before any names or tags were edited. It has
 * the games at @path whose sk_moves_hash () is in the set @lines, less any deleted or damaged. */
GHashTable *sk_find_fingerprints (const char *path, GHashTable *lines, GCancellable *cancellable,
                                  GError **error);
