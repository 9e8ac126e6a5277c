/* Rematches. One starts at once in a local game, and needs both sides' consent in a hosted one. */
#include "core/table/lobby-private.h"

static SkGameState *
rematch_state (const SkGameState *old)
{
  SkSeat seats[] = { old->seats[SK_BLACK], old->seats[SK_WHITE] };
  SkGame *game = sk_game_new (sk_game_rules (old->game), sk_game_position_at (old->game, 0));
  SkGameState *state = sk_game_state_new (game, seats, old->clock.control);

  state->seats[SK_WHITE].imported = state->seats[SK_BLACK].imported = FALSE;
  state->terms.shared = old->terms.shared;
  state->terms.remote_person = old->terms.remote_person;
  state->terms.guest = old->terms.guest;
  state->terms.quota = old->terms.quota;
  state->terms.start_within_ms = old->terms.start_within_ms;
  return state;
}

/* Creates the new game, unless an earlier attempt already did. */
static SkTable *
start_rematch (SkLobby *self, const SkGameState *old, GError **error)
{
  SkTable *next = sk_lobby_load (self, old->rematch.id.text, NULL);
  SkGameState *state;

  if (next != NULL)
    return next;
  state = rematch_state (old);
  state->id = old->rematch.id;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    state->tokens[side] = old->rematch.tokens[sk_side_other (side)];
  return sk_lobby_add (self, state, NULL, FALSE, error);
}

static gboolean
consent_to_rematch (SkLobby *self, SkTable *table, SkSide side, const char *token, SkTable **next,
                    GError **error)
{
  SkGameState *state = table->state;
  SkSnapshot before = sk_table_snapshot (table);
  SkSide other = sk_side_other (side);

  if (*state->rematch.id.text == '\0')
    state->rematch.id = sk_archive_new_id (self->archive);
  state->rematch.tokens[side] = sk_token_hash (token);
  if (state->rematch.offer == other || state->seats[other].kind == SK_SEAT_COMPUTER) {
    *next = start_rematch (self, state, error);
    if (*next == NULL)
      return FALSE;
  }

  state->rematch.agreed = *next != NULL;
  state->rematch.offer = *next ? SK_NOBODY : side;
  if (sk_table_commit (table, &before, SK_SAVE_WHOLE, error))
    return TRUE;
  g_clear_object (next);
  return FALSE;
}

gboolean
sk_lobby_rematch (SkLobby *self, SkTable *table, SkSide side, const char *token, SkTable **next,
                  GError **error)
{
  *next = NULL;
  if (!sk_game_state_is_hosted (table->state))
    *next = sk_lobby_add (self, rematch_state (table->state), NULL, FALSE, NULL);
  else if (*table->state->terms.contest != '\0')
    return sk_play_fail (error, SK_PLAY_ERROR_NO_REMATCH, NULL);
  else if (sk_table_status (table) != SK_STATUS_OVER)
    return sk_play_fail (error, SK_PLAY_ERROR_NOT_OVER, NULL);
  else if (sk_table_empty_seat (table) != SK_NOBODY)
    return sk_play_fail (error, SK_PLAY_ERROR_NOT_STARTED, NULL);
  else if (table->state->terms.elsewhere)
    return sk_table_ask_host_for_rematch (table, side, error);
  else if (sk_table_rematch_id (table) != NULL)
    *next = sk_lobby_load (self, sk_table_rematch_id (table), error);
  else
    return sk_table_rematch_offer (table) == side ||
           consent_to_rematch (self, table, side, token, next, error);
  return *next != NULL;
}
