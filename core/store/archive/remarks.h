/* A game's remarks have a row each, so that a move writes only its own. Private to the archive. */
#pragma once

#include "core/store/archive/archive-private.h"

/* Writes those that are not yet stored. */
gboolean sk_archive_save_remarks (SkArchive *self, const SkGameState *state, GError **error);

/* Reads the first @count into @state, which has its id and its moves. Damage loses those after it,
 * and never the game. */
void sk_database_load_remarks (sqlite3 *database, SkGameState *state, int count);
