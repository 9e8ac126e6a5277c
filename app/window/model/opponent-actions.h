/* What the other side has done at a table, for the one person who sits there. */
#pragma once

#include "core/table/table.h"

/* A sentence on what has changed since the last call for @table, or NULL. Of a table @in_sight it
 * tells only what has left no trace to see. @call, which may be NULL, is set to a sentence if the
 * change is worth fetching the player from another application for. */
char *sk_opponent_news (SkTable *table, gboolean in_sight, char **call);

/* For a new @table: a sentence if the player is to play somebody elsewhere at it, or NULL. */
char *sk_game_begun_notice (SkTable *table);

/* For leaving @table: a warning if the game goes on without the player, or NULL. */
char *sk_game_left_warning (SkTable *table);
