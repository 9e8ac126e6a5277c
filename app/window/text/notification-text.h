/* Describes what the opponent has done, at a table with exactly one local person. */
#pragma once

#include "core/table/table.h"

/* A sentence on what has changed since the last call for @table, or NULL. If the table is
 * @in_sight, it covers only changes that cannot be seen there. @notification, which may be NULL, is
 * set to a sentence if the change deserves a desktop notification. */
char *sk_opponent_notice (SkTable *table, gboolean in_sight, char **notification);

/* A sentence if @table, which has just been shown, is a remote game in play; or NULL. */
char *sk_game_begun_notice (SkTable *table);

/* A warning if the game at @table goes on after the player leaves it; or NULL. */
char *sk_game_left_warning (SkTable *table);
