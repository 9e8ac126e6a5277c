/* The finished games that one person played at the window. Private to the history.
 *
 * No index separates them from games between two people, which include most imported records. But
 * a finished game never changes from one kind to the other, so each is examined once, and only the
 * person's own games are read again. */
#pragma once

#include "core/ratings/progress.h"
#include "core/store/archive/reader.h"

typedef struct {
  GArray *end_orders; /* gint64 */
  gint64 examined;    /* The games up to this end order have been examined */
} SkOwnGames;

/* It skips damaged rows. */
SkProgress *sk_own_games_read_progress (SkOwnGames *self, SkReader *reader);
