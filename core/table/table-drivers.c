/* Asking a seat's driver for moves and answers, and applying them. */
#include "core/table/table-private.h"

/* The delay before a reply is at most the time left on the clock divided by this. */
#define DELAY_SHARE 40

/* The side whose driver has an offer to answer, or SK_NOBODY. */
static SkSide
owes_answer (SkTable *self)
{
  SkSide offer = self->state->count_offer;

  return offer != SK_NOBODY && self->drivers[sk_side_other (offer)] ? sk_side_other (offer)
                                                                    : SK_NOBODY;
}

static gboolean
has_reply (SkTable *self)
{
  return !sk_move_equal (self->reply, SK_NO_MOVE);
}

static gboolean
take_answer (SkTable *self, const SkQuestion *question, const SkAnswer *answer)
{
  if (answer->forfeit != SK_ENDING_NONE)
    return sk_table_end_with_remark (self, answer->forfeit, question->side, answer->why, NULL);
  if (question->ask == SK_ASK_COUNT)
    return sk_table_answer_count (self, question->side, answer->accept, NULL);
  self->reply = answer->move;
  self->reply_offer = answer->offer;
  return TRUE;
}

static void
on_answer (gpointer table, const SkAnswer *answer)
{
  g_autoptr (SkTable) self = g_object_ref (table);
  SkQuestion question = self->asked->question;

  if (answer == NULL) {
    sk_table_update_clock (self);
    sk_table_announce (self);
    return;
  }
  self->asked = NULL;
  if (!take_answer (self, &question, answer))
    sk_table_retry_later (self);
  /* A pending move is played now, so that repeated offers cannot run the driver's clock down. */
  sk_table_wake (self);
}

/* A driver gets one question at a time. An offer made during its search is answered before its move
 * is played. */
void
sk_table_ask_driver (SkTable *self)
{
  SkGameState *state = self->state;
  SkQuestion question = { SK_ASK_COUNT, state->game, owes_answer (self), &state->clock };

  if (self->asked != NULL || self->retry_at != 0 || !sk_table_is_active (self) ||
      (state->terms.elsewhere && !self->mirror.is_confirmed))
    return;
  if (question.side == SK_NOBODY) {
    question.ask = SK_ASK_MOVE;
    question.side = sk_table_turn (self);
    if (self->drivers[question.side] == NULL || has_reply (self))
      return;
  }
  self->asked = self->drivers[question.side];
  sk_driver_ask (self->asked, question, on_answer, self);
  if (self->asked->state == SK_DRIVER_DELAYED && state->clock.running == question.side)
    state->clock.running = SK_NOBODY;
}

void
sk_table_cancel_driver (SkTable *self)
{
  g_clear_pointer (&self->asked, sk_driver_withdraw);
  self->reply = SK_NO_MOVE;
  self->reply_offer = SK_OFFER_NOTHING;
}

void
sk_table_add_offer (SkTable *self, SkSide side)
{
  SkGameState *state = self->state;

  if (self->reply_offer == SK_OFFER_RESIGNATION)
    state->resignation = SK_RESIGNATION_OFFERED;
  if (self->reply_offer == SK_OFFER_COUNT) {
    state->count_offer = side;
    state->computer_offer_ply = sk_game_ply (state->game);
  }
}

SkSide
sk_table_resignation_offer (SkTable *self)
{
  SkSide side = sk_side_other (sk_table_turn (self));
  gboolean stands = self->state->resignation == SK_RESIGNATION_OFFERED &&
                    sk_table_status (self) == SK_STATUS_PLAYING;

  return stands && self->drivers[side] != NULL ? side : SK_NOBODY;
}

gboolean
sk_table_answer_resignation (SkTable *self, gboolean accept, GError **error)
{
  SkSide side = sk_table_resignation_offer (self);
  SkSnapshot before = sk_table_snapshot (self);

  if (side == SK_NOBODY)
    return sk_play_fail (error, SK_PLAY_ERROR_NO_OFFER, NULL);
  if (accept)
    return sk_table_resign (self, side, error);
  self->state->resignation = SK_RESIGNATION_DECLINED;
  return sk_table_commit (self, &before, SK_SAVE_PROGRESS, error);
}

gint64
sk_table_reply_time (SkTable *self)
{
  const SkClock *clock = &self->state->clock;
  gint64 delay = self->reply_delay;

  if (!has_reply (self) || owes_answer (self) != SK_NOBODY)
    return SK_NEVER;
  if (clock->running != SK_NOBODY)
    delay = MIN (delay, clock->left_us[clock->running] / DELAY_SHARE);
  return self->turn_began + delay;
}

void
sk_table_set_reply_delay (SkTable *self, int milliseconds)
{
  self->reply_delay = milliseconds * G_TIME_SPAN_MILLISECOND;
  sk_table_schedule (self);
}

SkDriver *
sk_table_driver (SkTable *self, SkSide side)
{
  return self->drivers[side];
}

void
sk_table_seat_driver (SkTable *self, SkSide side, SkDriver *driver)
{
  g_return_if_fail (self->drivers[side] == NULL);

  self->drivers[side] = sk_driver_seat (driver);
  sk_table_schedule (self);
}
