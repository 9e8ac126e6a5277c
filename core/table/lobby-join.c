/* Admitting remote players: their names, their tokens and the open seats. */
#include "core/table/lobby-private.h"

void
sk_lobby_reserve_names (SkLobby *self, const char *const *names)
{
  g_hash_table_remove_all (self->reserved);
  for (; names != NULL && *names != NULL; names++)
    g_hash_table_add (self->reserved, sk_name_key (*names));
}

gboolean
sk_lobby_admit (SkLobby *self, const char *name, const char *secret, GError **error)
{
  g_autofree char *key = sk_name_key (name);

  if (sk_name_is_built_in (name) || g_hash_table_contains (self->reserved, key))
    return sk_play_fail (error, SK_PLAY_ERROR_NAME_RESERVED, NULL);
  return sk_archive_check_secret (self->archive, key, secret, error);
}

SkTable *
sk_lobby_find_token (SkLobby *self, const char *token, GError **error)
{
  SkDigest hash = sk_token_hash (token);

  return sk_lobby_adopt (self, sk_archive_load_by_token (self->archive, &hash, error));
}

/* How well the empty seat at @table suits a player who asks for no particular game; 0 if it does
 * not. */
static int
suitability (SkTable *table, const char *name_key)
{
  const SkGameState *state = table->state;
  SkSide side = sk_table_empty_seat (table);
  gboolean at_window = sk_table_has_seat (table, SK_SEAT_PERSON);
  g_autofree char *opponent = NULL;

  if (side == SK_NOBODY || state->seats[side].invited ||
      (state->kept_for && strcmp (state->kept_for, name_key) != 0))
    return 0;
  if (!at_window && state->kept_for == NULL &&
      (sk_clock_is_used (&state->clock) || state->terms.start_within_ms > 0 ||
       !sk_game_has_usual_start (state->game) ||
       !sk_rules_equal (sk_game_rules (state->game), &SK_RULES_DEFAULT)))
    return 0;
  opponent = sk_game_state_player_key (state, sk_side_other (side));
  if (g_strcmp0 (opponent, name_key) == 0)
    return 0;
  return state->kept_for ? 3 : at_window ? 2 : 1;
}

SkTable *
sk_lobby_find_open_seat (SkLobby *self, const char *name, gboolean is_guest)
{
  g_autofree char *key = sk_name_key (name);
  SkTable *best = NULL;
  int best_suitability = 0;
  GHashTableIter iterator;
  gpointer entry;

  g_hash_table_iter_init (&iterator, self->running);
  while (g_hash_table_iter_next (&iterator, &entry, NULL)) {
    SkTable *table = entry;
    int its_suitability = table->state->terms.guest == is_guest ? suitability (table, key) : 0;

    if (its_suitability > best_suitability ||
        (best && its_suitability == best_suitability && table->serial < best->serial)) {
      best = table;
      best_suitability = its_suitability;
    }
  }
  return best ? g_object_ref (best) : NULL;
}
