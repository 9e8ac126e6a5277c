/* Keeps long, finished games in memory for a few seconds, so that a burst of requests loads each
 * once. */
#pragma once

#include "api/server/http/server-private.h"

/* A game of more plies is costly to load and to print. */
#define SK_LONG_GAME_PLIES 256

/* As sk_lobby_load (). */
SkTable *sk_game_cache_load (SkServer *server, const char *id, GError **error);
