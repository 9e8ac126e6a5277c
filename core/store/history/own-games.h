/* The finished games that one person played at the window. Private to the history.
 *
 * No index tells them from games between two people, which opened records are too. But a game that
 * has ended stays one or the other, so each is looked at once, and only their own are read again.
 */
#pragma once

#include "core/ratings/progress.h"
#include "core/store/archive/database.h"

typedef struct SkOwnGames SkOwnGames;

SkOwnGames *sk_own_games_new (void);
void sk_own_games_free (SkOwnGames *self);

/* It passes over rows that make no sense. @error, which must not be NULL, alone shows a failure. */
SkProgress *sk_own_games_read (SkOwnGames *self, sqlite3 *database, GError **error);
