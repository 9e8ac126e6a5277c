/* Remote seats: their tokens, whether their players are connected, and offers of a rematch. */
#include "core/table/table-private.h"

SkSide
sk_table_side_of_token (SkTable *self, const char *token)
{
  SkDigest hash = sk_token_hash (token);

  for (SkSide side = SK_WHITE; token != NULL && side <= SK_BLACK; side++)
    if (strcmp (hash.text, self->state->tokens[side].text) == 0)
      return side;
  return SK_NOBODY;
}

char *
sk_table_watch_token (SkTable *self, SkSide side)
{
  return g_strconcat (sk_table_id (self),
                      sk_token_derive (self->state->tokens[side].text, "watch").text, NULL);
}

gboolean
sk_table_is_watch_token (SkTable *self, const char *token)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    g_autofree char *expected = sk_table_watch_token (self, side);

    /* A seat with no token has a watch token that anybody could compute. */
    if (*self->state->tokens[side].text != '\0' && sk_token_equal (token, expected))
      return TRUE;
  }
  return FALSE;
}

SkSide
sk_table_empty_seat (SkTable *self)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    if (!sk_seat_is_taken (sk_table_seat (self, side)))
      return side;
  return SK_NOBODY;
}

/* The history's queries have the same rule in SQL. */
gboolean
sk_table_is_private (SkTable *self)
{
  const SkTerms *terms = &self->state->terms;
  int people = !terms->remote_person ? 0 : terms->shared ? 2 : 1;
  int may_be_bots = 0;

  for (const SkSeat *seat = self->state->seats; seat < self->state->seats + 2; seat++)
    may_be_bots +=
        seat->kind == SK_SEAT_PROGRAM || (seat->kind == SK_SEAT_REMOTE && !seat->invited);
  return terms->elsewhere || *terms->contest != '\0' || may_be_bots <= people;
}

static gboolean
check_waiting (SkTable *self, GError **error)
{
  if (sk_table_empty_seat (self) == SK_NOBODY)
    return sk_play_fail (error, SK_PLAY_ERROR_SEAT_TAKEN, NULL);
  return sk_table_status (self) == SK_STATUS_WAITING ||
         sk_play_fail (error, SK_PLAY_ERROR_GAME_OVER, NULL);
}

gboolean
sk_table_invite (SkTable *self, const char *token, GError **error)
{
  SkSide side = sk_table_empty_seat (self);

  if (!check_waiting (self, error))
    return FALSE;
  if (!self->state->seats[side].invited)
    return sk_play_fail (error, SK_PLAY_ERROR_SEAT_TAKEN, NULL);
  return sk_table_set_token (self, side, token, error);
}

gboolean
sk_table_set_token (SkTable *self, SkSide side, const char *token, GError **error)
{
  SkSnapshot before = sk_table_snapshot (self);

  self->state->tokens[side] = sk_token_hash (token);
  return sk_table_commit (self, &before, SK_SAVE_WHOLE, error);
}

gboolean
sk_table_sit (SkTable *self, const char *name, const char *token, GError **error)
{
  SkSnapshot before = sk_table_snapshot (self);
  SkSide side = sk_table_empty_seat (self);
  g_autofree char *key = sk_name_key (name);
  char *copy;

  if (!check_waiting (self, error))
    return FALSE;
  if ((self->state->seats[side].invited && sk_table_side_of_token (self, token) != side) ||
      (self->state->kept_for != NULL && strcmp (self->state->kept_for, key) != 0))
    return sk_play_fail (error, SK_PLAY_ERROR_SEAT_TAKEN, NULL);

  self->state->seats[side].name = copy = g_strdup (name);
  self->state->tokens[side] = sk_token_hash (token);
  if (sk_table_commit (self, &before, SK_SAVE_WHOLE, error))
    return TRUE;
  g_free (copy);
  return FALSE;
}

gboolean
sk_table_is_connected (SkTable *self, SkSide side)
{
  /* The person at the host's window is connected whenever the host is reachable. */
  if (self->state->terms.elsewhere)
    return self->state->seats[side].invited && sk_table_outage (self) == NULL;
  return self->presence[side].until != 0;
}

void
sk_table_set_reachable (SkTable *self, gboolean reachable)
{
  if (self->unreachable == !reachable)
    return;
  self->unreachable = !reachable;
  sk_table_await_return (self, SK_WHITE);
  sk_table_await_return (self, SK_BLACK);
  sk_table_announce (self);
}

void
sk_table_attend (SkTable *self, SkSide side)
{
  gboolean has_changed = self->away_until[side] != 0;

  if (has_changed) {
    self->away_until[side] = 0;
    sk_table_update_clock (self);
  }
  if (self->state->terms.presence) {
    has_changed |= !sk_table_is_connected (self, side);
    self->presence[side].requests++;
    self->presence[side].until = SK_NEVER;
  }
  if (has_changed)
    sk_table_announce (self);
}

void
sk_table_leave (SkTable *self, SkSide side, int linger_ms)
{
  if (!self->state->terms.presence || --self->presence[side].requests > 0)
    return;
  self->presence[side].until = g_get_monotonic_time () + linger_ms * G_TIME_SPAN_MILLISECOND;
  sk_table_schedule (self);
}

SkSide
sk_table_rematch_offer (SkTable *self)
{
  return self->state->rematch.offer;
}

const char *
sk_table_rematch_id (SkTable *self)
{
  return self->state->rematch.agreed ? self->state->rematch.id.text : NULL;
}

gboolean
sk_table_decline_rematch (SkTable *self, GError **error)
{
  SkSnapshot before = sk_table_snapshot (self);

  if (self->state->rematch.offer == SK_NOBODY)
    return TRUE;
  sk_table_send_to_host (self, (SkAction){ SK_ACTION_REMATCH, .accept = FALSE });
  self->state->rematch.offer = SK_NOBODY;
  return sk_table_commit (self, &before, SK_SAVE_WHOLE, error);
}
