/* Finds out whether an archive already has a record's game. It may run on any thread. */
#pragma once

#include "core/record/record.h"

/* A hash of the moves alone. */
guint sk_moves_hash (const SkGame *game);

/* A digest of the board, moves, score, players, date and round. Two records of one game have the
 * same fingerprint, whatever their format and notes. */
char *sk_record_fingerprint (const SkRecord *record);

/* Maps fingerprints to ids, for the games at @path whose sk_moves_hash () is in the set
 * @move_hashes. A game has one fingerprint as it is now, and one from before any edit to its names
 * or tags. Deleted and damaged games are left out. */
GHashTable *sk_find_fingerprints (const char *path, GHashTable *move_hashes,
                                  GCancellable *cancellable, GError **error);
