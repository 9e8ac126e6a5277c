/* The actions at a table: moves, endings, counts, take-backs and pauses. */
#include "core/rules/notation/notation.h"
#include "core/table/table-private.h"

static gboolean
check_not_over (SkTable *self, GError **error)
{
  return sk_table_check_time (self, error) && (sk_table_status (self) != SK_STATUS_OVER ||
                                               sk_play_fail (error, SK_PLAY_ERROR_GAME_OVER, NULL));
}

static gboolean
check_playing (SkTable *self, GError **error)
{
  return check_not_over (self, error) && (sk_table_status (self) != SK_STATUS_WAITING ||
                                          sk_play_fail (error, SK_PLAY_ERROR_NOT_STARTED, NULL));
}

/* The time spent on this move. A running clock is the better source, since it leaves out pauses,
 * outages and restarts. */
static int
time_on_move (SkTable *self, gint64 now)
{
  const SkGameState *state = self->state;
  int earlier = sk_game_ply (state->game) - 2;
  SkSide mover = state->clock.running;
  SkClock fresh = sk_clock_new (state->clock.control);
  gint64 had, spent = (now - self->waiting_since) / G_TIME_SPAN_MILLISECOND;

  if (mover != SK_NOBODY) {
    had = earlier < 0 ? sk_clock_left_ms (&fresh, mover, now)
                      : sk_game_state_left_ms (state, earlier);
    if (had != SK_NO_TIME)
      spent = had - sk_clock_left_ms (&state->clock, mover, now);
  }
  return (int) CLAMP (spent, 0, G_MAXINT);
}

static gboolean
check_turn (SkTable *self, SkSide side, GError **error)
{
  if (!check_playing (self, error))
    return FALSE;
  if (self->paused)
    return sk_play_fail (error, SK_PLAY_ERROR_PAUSED, NULL);
  return side == sk_table_turn (self) || sk_play_fail (error, SK_PLAY_ERROR_NOT_YOUR_TURN, NULL);
}

static gboolean
play (SkTable *self, SkMove move, const char *comment, GError **error)
{
  SkSide side = sk_table_turn (self);
  SkSnapshot before;
  gint64 now;
  int spent_ms;

  if (sk_table_awaits_host (self, (SkAction){ SK_ACTION_MOVE, move }))
    return TRUE;

  before = sk_table_snapshot (self);
  now = sk_table_now (self);
  /* A move made while the clock is suspended still earns its increment. */
  if (self->state->clock.running == SK_NOBODY && sk_table_is_timed (self))
    sk_clock_run (&self->state->clock, side, now);
  spent_ms = time_on_move (self, now);
  sk_game_state_play (self->state, move, now);
  g_array_index (self->state->line, SkPly, before.ply).spent_ms = spent_ms;
  sk_table_remark (self, side, SK_REMARK_COMMENT, comment);
  sk_table_add_offer (self, side);
  return sk_table_commit (self, &before, SK_SAVE_PROGRESS, error);
}

gboolean
sk_table_move (SkTable *self, SkSide side, SkMove move, GError **error)
{
  if (!check_turn (self, side, error))
    return FALSE;
  if (sk_game_judge (self->state->game, move).refusal != SK_REFUSAL_NONE)
    return sk_play_fail (error, SK_PLAY_ERROR_ILLEGAL_MOVE, NULL);
  return play (self, move, self->drivers[side] ? self->drivers[side]->comment : NULL, error);
}

gboolean
sk_table_move_from_text (SkTable *self, SkSide side, const char *text, const char *comment,
                         SkVerdict *verdict, GError **error)
{
  const SkGame *game = self->state->game;

  *verdict = (SkVerdict){ SK_REFUSAL_NONE };
  if (!check_turn (self, side, error))
    return FALSE;
  *verdict = sk_judge_text (sk_game_position (game), sk_game_rules (game)->steps, text);
  if (verdict->refusal == SK_REFUSAL_NONE)
    return play (self, verdict->move, comment, error);
  sk_table_remark (self, side, SK_REMARK_REFUSED, text);
  return sk_play_fail (error, SK_PLAY_ERROR_ILLEGAL_MOVE, NULL);
}

SkResult
sk_table_foresee (SkTable *self, SkEnding reason, SkSide loser)
{
  if (sk_endings[reason].gives_up && !sk_table_is_under_way (self))
    reason = SK_ENDING_ABORTED;
  return sk_position_ended (sk_game_position (self->state->game), reason, loser);
}

gboolean
sk_table_end_with_remark (SkTable *self, SkEnding reason, SkSide loser, const char *why,
                          GError **error)
{
  SkSnapshot before = sk_table_snapshot (self);
  SkAction action = { reason == SK_ENDING_AGREED_COUNT ? SK_ACTION_ANSWER_COUNT : SK_ACTION_GIVE_UP,
                      .accept = TRUE, .why = why };

  sk_table_remark (self, loser, SK_REMARK_REASON, why);
  if (sk_table_awaits_host (self, action))
    return TRUE;
  sk_game_end (self->state->game, sk_table_foresee (self, reason, loser).reason, loser);
  return sk_table_commit (self, &before, SK_SAVE_WHOLE, error);
}

gboolean
sk_table_referee (SkTable *self, SkEnding reason, SkSide loser, GError **error)
{
  return check_not_over (self, error) && sk_table_end (self, reason, loser, error);
}

gboolean
sk_table_overrule (SkTable *self, SkResult result, GError **error)
{
  SkSnapshot before = sk_table_snapshot (self);

  if (sk_result_equal (result, before.result))
    return TRUE;
  if (result.reason == SK_ENDING_NONE || !sk_game_set_result (self->state->game, result))
    return sk_play_fail (error, SK_PLAY_ERROR_DAMAGED, sk_table_id (self));
  return sk_table_commit (self, &before, SK_SAVE_WHOLE, error);
}

gboolean
sk_table_resign (SkTable *self, SkSide side, GError **error)
{
  return sk_table_referee (self, SK_ENDING_RESIGNED, side, error);
}

gboolean
sk_table_give_up (SkTable *self, SkSide side, SkEnding reason, const char *why, GError **error)
{
  /* An empty seat cannot win by forfeit, and resigning aborts the game. */
  if (sk_table_status (self) == SK_STATUS_WAITING)
    reason = SK_ENDING_RESIGNED;
  return check_not_over (self, error) && sk_table_end_with_remark (self, reason, side, why, error);
}

SkSide
sk_table_count_offer (SkTable *self)
{
  return self->state->count_offer;
}

static gboolean
set_count_offer (SkTable *self, SkSide side, GError **error)
{
  SkSnapshot before = sk_table_snapshot (self);

  sk_table_send_to_host (
      self, (SkAction){ side == SK_NOBODY ? SK_ACTION_ANSWER_COUNT : SK_ACTION_OFFER_COUNT });
  self->state->count_offer = side;
  return sk_table_commit (self, &before, SK_SAVE_PROGRESS, error);
}

gboolean
sk_table_offer_count (SkTable *self, SkSide side, GError **error)
{
  if (self->state->count_offer == sk_side_other (side))
    return sk_table_answer_count (self, side, TRUE, error);
  return check_playing (self, error) &&
         (self->state->count_offer == side || set_count_offer (self, side, error));
}

gboolean
sk_table_answer_count (SkTable *self, SkSide side, gboolean accept, GError **error)
{
  if (!check_playing (self, error))
    return FALSE;
  if (self->state->count_offer != sk_side_other (side))
    return sk_play_fail (error, SK_PLAY_ERROR_NO_OFFER, NULL);
  if (accept)
    return sk_table_end (self, SK_ENDING_AGREED_COUNT, SK_NOBODY, error);
  return set_count_offer (self, SK_NOBODY, error);
}

gboolean
sk_table_can_undo (SkTable *self)
{
  return !sk_game_state_is_hosted (self->state) && sk_game_state_previous_turn (self->state) >= 0;
}

gboolean
sk_table_can_redo (SkTable *self)
{
  return sk_table_status (self) == SK_STATUS_PLAYING &&
         sk_game_ply (self->state->game) < (int) self->state->line->len;
}

void
sk_table_seek (SkTable *self, int ply)
{
  SkSnapshot before = sk_table_snapshot (self);

  sk_game_state_seek (self->state, ply);
  sk_table_commit (self, &before, SK_SAVE_WHOLE, NULL);
}

void
sk_table_redo (SkTable *self)
{
  if (sk_table_can_redo (self))
    sk_table_seek (self, sk_game_state_next_turn (self->state));
}

gboolean
sk_table_is_paused (SkTable *self)
{
  return self->paused && sk_table_status (self) != SK_STATUS_OVER;
}

void
sk_table_set_paused (SkTable *self, gboolean paused)
{
  SkSnapshot before = sk_table_snapshot (self);

  if (!self->paused == !paused || before.status == SK_STATUS_OVER ||
      sk_game_state_is_hosted (self->state))
    return;
  self->paused = paused;
  sk_table_begin_turn (self);
  sk_table_cancel_driver (self);
  sk_table_commit (self, &before, SK_SAVE_PROGRESS, NULL);
}

void
sk_table_note_hint (SkTable *self)
{
  SkSnapshot before = sk_table_snapshot (self);

  if (self->state->aided || before.status == SK_STATUS_OVER)
    return;
  self->state->aided = TRUE;
  sk_table_commit (self, &before, SK_SAVE_WHOLE, NULL);
}
