/* Starts and stops a table's clocks, and runs the timers that play drivers' moves and end games on
 * time or by inactivity. */
#include "core/table/table-private.h"

#define RETRY_INTERVAL G_TIME_SPAN_SECOND

static gint64
after (gint64 time, gint64 span_ms)
{
  return span_ms > 0 ? time + span_ms * G_TIME_SPAN_MILLISECOND : SK_NEVER;
}

gboolean
sk_table_is_under_way (SkTable *self)
{
  return self->state->terms.starts_at_once || sk_game_ply (self->state->game) >= 2;
}

gboolean
sk_table_is_timed (SkTable *self)
{
  SkDriver *mover = self->drivers[sk_table_turn (self)];

  return sk_clock_is_used (&self->state->clock) && sk_table_is_active (self) &&
         sk_table_is_under_way (self) && !(mover != NULL && mover->state == SK_DRIVER_DELAYED);
}

/* Whether a move would fail now through no fault of the side to move. */
static gboolean
is_held (SkTable *self)
{
  SkSide turn = sk_table_turn (self);

  return sk_timekeeper_is_stopped (self->keeper) || self->away_until[turn] != 0 ||
         (self->unreachable && sk_table_seat (self, turn)->kind == SK_SEAT_REMOTE);
}

void
sk_table_update_clock (SkTable *self)
{
  gboolean held = is_held (self);
  gint64 now = sk_table_now (self);

  if (self->state->terms.elsewhere)
    return;
  if (self->held_since != 0)
    self->waiting_since += now - self->held_since;
  self->held_since = held ? now : 0;
  /* The wait for the disk is not charged to the player. */
  if (self->turn_sync.queue != NULL)
    self->state->clock.since = now;
  sk_clock_run (&self->state->clock,
                sk_table_is_timed (self) && !held ? sk_table_turn (self) : SK_NOBODY, now);
}

static void
restart_wait (SkTable *self)
{
  self->waiting_since = sk_table_now (self);
  if (self->held_since != 0)
    self->held_since = self->waiting_since;
}

static void
on_turn_synced (gpointer table)
{
  SkTable *self = table;

  restart_wait (self);
  self->state->clock.since = self->waiting_since;
  sk_table_schedule (self);
}

void
sk_table_begin_turn (SkTable *self)
{
  self->turn_began = g_get_monotonic_time ();
  restart_wait (self);
  sk_sync_wait_cancel (&self->turn_sync);
  self->turn_sync = (SkSyncWait){ on_turn_synced, self };
  if (self->keeper != NULL && sk_table_seat (self, sk_table_turn (self))->kind == SK_SEAT_REMOTE)
    sk_archive_await_sync (self->archive, self->last_write, &self->turn_sync);
}

void
sk_table_await_return (SkTable *self, SkSide side)
{
  if (sk_table_status (self) == SK_STATUS_PLAYING && !self->state->terms.elsewhere &&
      sk_table_seat (self, side)->kind == SK_SEAT_REMOTE)
    self->away_until[side] = g_get_monotonic_time () + SK_TIME_TO_RETURN;
  sk_table_update_clock (self);
}

static gboolean
awaits_first_move (SkTable *self)
{
  const SkTerms *terms = &self->state->terms;

  return terms->start_within_ms > 0 && sk_table_status (self) == SK_STATUS_PLAYING &&
         sk_game_ply (self->state->game) < terms->opening_plies + 2 &&
         sk_table_seat (self, sk_table_turn (self))->kind == SK_SEAT_REMOTE;
}

/* How long the game waits for somebody to act, whatever the clock shows; 0 is for ever. */
static gint64
wait_limit_ms (SkTable *self)
{
  const SkTerms *terms = &self->state->terms;
  SkStatus status = sk_table_status (self);

  if (terms->elsewhere || status == SK_STATUS_OVER)
    return 0;
  if (awaits_first_move (self))
    return terms->start_within_ms;
  if (status == SK_STATUS_WAITING)
    return sk_table_seat (self, sk_table_empty_seat (self))->invited ? terms->silence_ms
                                                                     : terms->open_seat_ms;
  if (sk_table_is_timed (self) || self->drivers[sk_table_turn (self)] != NULL)
    return 0;
  return terms->silence_ms;
}

static SkEnding
ending_by_inactivity (SkTable *self)
{
  if (awaits_first_move (self))
    return SK_ENDING_NO_SHOW;
  if (sk_game_state_is_person_against_computer (self->state))
    return SK_ENDING_ABORTED;
  return sk_table_foresee (self, SK_ENDING_ABANDONED, sk_table_turn (self)).reason;
}

SkDeadline
sk_table_deadline (SkTable *self)
{
  gint64 end = after (self->waiting_since, wait_limit_ms (self));

  if (self->mirror.start_by != 0 && self->mirror.is_confirmed && sk_table_outage (self) == NULL)
    return (SkDeadline){ SK_ENDING_NO_SHOW, MAX (0, self->mirror.start_by - sk_table_now (self)) };
  if (end == SK_NEVER)
    return (SkDeadline){ SK_ENDING_NONE };
  return (SkDeadline){ ending_by_inactivity (self),
                       MAX (0, end - (self->held_since ? self->held_since : sk_table_now (self))) };
}

static gint64
end_time (SkTable *self)
{
  if (self->state->terms.elsewhere || self->held_since != 0 || self->turn_sync.queue != NULL)
    return SK_NEVER;
  return MIN (sk_clock_deadline (&self->state->clock),
              after (self->waiting_since, wait_limit_ms (self)));
}

static gint64
checkpoint_time (SkTable *self)
{
  if (self->state->clock.running == SK_NOBODY)
    return SK_NEVER;
  return after (self->saved_at, self->state->terms.checkpoint_ms);
}

void
sk_table_retry_later (SkTable *self)
{
  self->retry_at = g_get_monotonic_time () + RETRY_INTERVAL;
}

static gint64
unless_zero (gint64 time)
{
  return time != 0 ? time : SK_NEVER;
}

void
sk_table_schedule (SkTable *self)
{
  gboolean retrying = self->retry_at != 0;
  gint64 next;

  sk_table_ask_driver (self);
  next = retrying ? self->retry_at : MIN (sk_table_reply_time (self), checkpoint_time (self));
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    next = MIN (next, unless_zero (self->presence[side].until));
    next = MIN (next, unless_zero (self->away_until[side]));
  }
  sk_alarm_set (&self->alarm, next);
  sk_timekeeper_set_alarm (self->keeper, &self->deadline, retrying ? SK_NEVER : end_time (self));
}

gboolean
sk_table_save_times (SkTable *self, SkTableTimes *times)
{
  if (sk_timekeeper_is_stopped (self->keeper) || self->turn_sync.queue != NULL ||
      self->retry_at != 0 || (self->asked != NULL && self->asked->state != SK_DRIVER_DELAYED))
    return FALSE;
  sk_table_flush (self);
  *times = (SkTableTimes){ self->waiting_since, end_time (self), self->state->clock };
  return TRUE;
}

void
sk_table_restore_times (SkTable *self, const SkTableTimes *times)
{
  sk_sync_wait_cancel (&self->turn_sync);
  self->waiting_since = times->waiting_since;
  if (times->end != SK_NEVER) {
    self->state->clock = times->clock;
    self->held_since = self->away_until[SK_WHITE] = self->away_until[SK_BLACK] = 0;
  }
  sk_table_update_clock (self);
  sk_table_schedule (self);
}

gboolean
sk_table_check_time (SkTable *self, GError **error)
{
  gint64 now = sk_table_now (self);

  if (now < end_time (self))
    return TRUE;
  return sk_table_end (self,
                       now >= sk_clock_deadline (&self->state->clock) ? SK_ENDING_TIMEOUT
                                                                      : ending_by_inactivity (self),
                       sk_table_turn (self), error);
}

static gboolean
act (SkTable *self, gint64 now)
{
  if (!sk_table_check_time (self, NULL))
    return FALSE;
  if (now >= checkpoint_time (self))
    sk_table_flush (self);
  return now < sk_table_reply_time (self) ||
         sk_table_move (self, sk_table_turn (self), self->reply, NULL);
}

static gboolean
expire (gint64 *time, gint64 now)
{
  if (now < unless_zero (*time))
    return FALSE;
  *time = 0;
  return TRUE;
}

void
sk_table_wake (gpointer table)
{
  g_autoptr (SkTable) self = g_object_ref (table);
  gint64 now = g_get_monotonic_time ();
  gboolean has_changed = FALSE;

  if (now >= self->retry_at) {
    self->retry_at = 0;
    if (!act (self, now))
      sk_table_retry_later (self);
  }
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    has_changed |=
        expire (&self->presence[side].until, now) | expire (&self->away_until[side], now);
  if (has_changed) {
    sk_table_update_clock (self);
    sk_table_announce (self);
  }
  sk_table_schedule (self);
}
