#include "api/server/http/game-cache.h"

#define MAX_LONG_GAMES 64
#define LONG_GAME_MS 5000

static void
drop_long_games (gpointer data)
{
  SkServer *server = data;

  server->long_games_timer = 0;
  g_ptr_array_set_size (server->long_games, 0);
}

SkTable *
sk_game_cache_load (SkServer *server, const char *id, GError **error)
{
  SkTable *table = sk_lobby_load (server->lobby, id, error);
  GPtrArray *cache = server->long_games;

  if (table == NULL || sk_table_status (table) != SK_STATUS_OVER ||
      sk_game_ply (sk_table_game (table)) <= SK_LONG_GAME_PLIES || cache->len == MAX_LONG_GAMES ||
      g_ptr_array_find (cache, table, NULL))
    return table;
  g_ptr_array_add (cache, g_object_ref (table));
  if (server->long_games_timer == 0)
    server->long_games_timer = g_timeout_add_once (LONG_GAME_MS, drop_long_games, server);
  return table;
}
