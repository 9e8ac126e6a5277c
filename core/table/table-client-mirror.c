/* The functions of table-client-mirror.h, and sending a mirror's actions to its host. */
#include "core/base/translate.h"
#include "core/table/table-private.h"

void
sk_table_set_relay (SkTable *self, SkRelayFunc relay, gpointer data)
{
  g_return_if_fail (self->state->terms.elsewhere);

  self->mirror.relay = relay;
  self->mirror.data = data;
}

const char *
sk_table_outage (SkTable *self)
{
  if (self->state->terms.elsewhere && self->mirror.relay == NULL)
    return sk_translate (sk_language_current (), "Open this game’s link again to play on.");
  return self->mirror.outage;
}

static gboolean
would_end_game (SkTable *self, const SkAction *action)
{
  const SkGame *game = self->state->game;
  SkPosition after = *sk_game_position (game);

  /* A player must be able to leave a game whose host is gone. */
  if (action->kind == SK_ACTION_GIVE_UP)
    return sk_table_outage (self) == NULL;
  if (action->kind != SK_ACTION_MOVE)
    return TRUE;
  sk_position_play (&after, action->move);
  return sk_position_result (&after, sk_game_rules (game), sk_game_ply (game) + 1).reason !=
         SK_ENDING_NONE;
}

void
sk_table_send_to_host (SkTable *self, SkAction action)
{
  self->mirror.is_confirmed = FALSE;
  if (self->mirror.relay != NULL)
    self->mirror.relay (self->mirror.data, &action);
}

gboolean
sk_table_awaits_host (SkTable *self, SkAction action)
{
  action.is_held = self->state->terms.elsewhere && would_end_game (self, &action);
  sk_table_send_to_host (self, action);
  if (action.is_held)
    sk_table_cancel_driver (self);
  return action.is_held;
}

gboolean
sk_table_ask_host_for_rematch (SkTable *self, SkSide side, GError **error)
{
  SkSnapshot before = sk_table_snapshot (self);

  sk_table_send_to_host (self, (SkAction){ SK_ACTION_REMATCH, .accept = TRUE });
  self->state->rematch.offer = side;
  return sk_table_commit (self, &before, SK_SAVE_WHOLE, error);
}

static int
count_shared_plies (const SkGame *a, const SkGame *b)
{
  int ply = 0;

  while (ply < MIN (sk_game_ply (a), sk_game_ply (b)) &&
         sk_move_equal (sk_game_move_at (a, ply), sk_game_move_at (b, ply)))
    ply++;
  return ply;
}

/* This is committed separately, so that views do not mistake the host's moves for those that they
 * replace. */
static void
take_back_to (SkTable *self, int ply)
{
  SkSnapshot before = sk_table_snapshot (self);

  self->mirror.is_confirmed = FALSE;
  sk_table_cancel_driver (self);
  sk_game_truncate (self->state->game, ply);
  g_array_set_size (self->state->line, ply);
  sk_remarks_take_back (&self->state->remarks, ply);
  sk_table_commit (self, &before, SK_SAVE_WHOLE, NULL);
}

static void
catch_up (SkGameState *state, const SkGameState *remote)
{
  state->clock = remote->clock;
  state->clock.running = SK_NOBODY;
  for (int ply = sk_game_ply (state->game); ply < sk_game_ply (remote->game); ply++) {
    sk_game_state_play (state, sk_game_move_at (remote->game, ply), 0);
    /* The host's clock gives the time left after the last move only. */
    if (ply + 1 < sk_game_ply (remote->game))
      g_array_index (state->line, SkPly, ply).left_us = SK_NO_TIME;
  }
  sk_game_set_result (state->game, sk_game_result (remote->game));
  state->clock = remote->clock;
  state->count_offer = remote->count_offer;
  state->terms.silence_ms = remote->terms.silence_ms;
  state->terms.starts_at_once |= remote->terms.starts_at_once;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    if (!sk_seat_is_taken (&state->seats[side])) {
      state->seats[side].name = g_strdup (remote->seats[side].name);
      state->seats[side].invited = remote->seats[side].invited;
    }
  }
}

void
sk_table_reflect (SkTable *self, const SkGameState *remote)
{
  SkGameState *state = self->state;
  SkSnapshot before;

  while (!sk_game_is_over (state->game) &&
         count_shared_plies (state->game, remote->game) < sk_game_ply (state->game))
    take_back_to (self, count_shared_plies (state->game, remote->game));

  before = sk_table_snapshot (self);
  if (before.status != SK_STATUS_OVER)
    catch_up (state, remote);
  else if (state->terms.starts_at_once && sk_game_is_over (remote->game))
    sk_game_set_result (state->game, sk_game_result (remote->game));
  self->mirror.start_by =
      remote->terms.start_within_ms > 0
          ? remote->clock.since + remote->terms.start_within_ms * G_TIME_SPAN_MILLISECOND
          : 0;
  state->rematch.offer = remote->rematch.offer;
  g_clear_pointer (&self->mirror.outage, g_free);
  self->mirror.is_confirmed = TRUE;
  sk_table_commit (self, &before, SK_SAVE_WHOLE, NULL);
}

void
sk_table_lose_host (SkTable *self, const char *sentence)
{
  if (g_strcmp0 (sentence, self->mirror.outage) == 0)
    return;
  g_free (self->mirror.outage);
  self->mirror.outage = g_strdup (sentence);
  self->state->clock.running = SK_NOBODY;
  sk_table_announce (self);
}
