/* Creating a table, its getters, and the one place where a change is stored and announced. */
#include "core/table/drivers/computer-driver.h"
#include "core/table/table-private.h"

G_DEFINE_FINAL_TYPE (SkTable, sk_table, G_TYPE_OBJECT)

static guint changed_signal;

static void
sk_table_finalize (GObject *object)
{
  SkTable *self = SK_TABLE (object);

  sk_table_cancel_driver (self);
  sk_alarm_set (&self->alarm, SK_NEVER);
  sk_quota_unref (self->state->terms.quota);
  sk_game_state_free (self->state);
  sk_record_free (self->source);
  sk_alarm_set (&self->deadline, SK_NEVER);
  sk_sync_wait_cancel (&self->turn_sync);
  g_clear_object (&self->keeper);
  g_clear_pointer (&self->archive, sk_archive_unref);
  g_clear_pointer (&self->drivers[SK_WHITE], sk_driver_unref);
  g_clear_pointer (&self->drivers[SK_BLACK], sk_driver_unref);
  g_free (self->mirror.outage);
  g_clear_error (&self->unsaved);
  G_OBJECT_CLASS (sk_table_parent_class)->finalize (object);
}

static void
sk_table_class_init (SkTableClass *class)
{
  G_OBJECT_CLASS (class)->finalize = sk_table_finalize;
  changed_signal = g_signal_new ("changed", SK_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sk_table_init (SkTable *self)
{
  static guint64 created;

  self->serial = created++;
  self->alarm = self->deadline = (SkAlarm){ sk_table_wake, self };
  self->saved_at = self->touched = g_get_monotonic_time ();
  self->reply = SK_NO_MOVE;
}

SkGameState *
sk_game_state_from_setup (const SkSetup *setup)
{
  SkGameState *state =
      sk_game_state_new (sk_game_new (&setup->rules, setup->start), setup->seats, setup->time);

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    state->tokens[side] = sk_token_hash (setup->tokens[side]);
  state->kept_for = sk_name_key (setup->kept_for);
  state->id = setup->id;
  state->terms = setup->terms;
  state->terms.opening_plies = setup->opening ? sk_game_ply (setup->opening) : 0;
  for (int ply = 0; ply < state->terms.opening_plies; ply++)
    sk_game_state_play (state, sk_game_move_at (setup->opening, ply), 0);
  return state;
}

SkTable *
sk_table_new (SkGameState *state, SkArchive *archive, SkTimekeeper *keeper,
              SkDriver *const drivers[2])
{
  SkTable *self = g_object_new (SK_TYPE_TABLE, NULL);

  self->state = state;
  sk_quota_ref (state->terms.quota);
  g_set_object (&self->keeper, keeper);
  self->archive = archive ? sk_archive_ref (archive) : NULL;
  self->last_write = archive ? sk_archive_last_write (archive) : 0;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    if (drivers != NULL && drivers[side] != NULL)
      self->drivers[side] = sk_driver_seat (drivers[side]);
    else if (state->seats[side].kind == SK_SEAT_COMPUTER)
      self->drivers[side] = sk_computer_driver_new (state);
  }
  return self;
}

SkTable *
sk_table_new_unkept (const SkSetup *setup)
{
  SkTable *self = sk_table_new (sk_game_state_from_setup (setup), NULL, NULL, setup->drivers);

  sk_table_begin (self, NULL);
  return self;
}

gboolean
sk_table_is_active (SkTable *self)
{
  return sk_table_status (self) == SK_STATUS_PLAYING && !self->paused;
}

/* Fails only for a hosted game. A local game is marked unsaved instead. */
static gboolean
store (SkTable *self, SkSave extent, GError **error)
{
  gboolean can_fail = sk_game_state_is_hosted (self->state) && !self->state->terms.elsewhere;
  gboolean stored;

  if (self->unsaved != NULL)
    extent = SK_SAVE_WHOLE;
  g_clear_error (&self->unsaved);
  sk_table_update_clock (self);
  self->saved_at = g_get_monotonic_time ();
  if (self->archive == NULL)
    return TRUE;
  stored = sk_archive_save (self->archive, self->state, extent, can_fail ? error : &self->unsaved);
  self->last_write = sk_archive_last_write (self->archive);
  return stored || !can_fail;
}

void
sk_table_announce (SkTable *self)
{
  sk_table_schedule (self);
  g_signal_emit (self, changed_signal, 0);
}

SkSnapshot
sk_table_snapshot (SkTable *self)
{
  return (SkSnapshot){ *self->state, sk_game_ply (self->state->game),
                       sk_game_result (self->state->game), sk_table_status (self),
                       self->state->remarks.list->len };
}

gboolean
sk_table_commit (SkTable *self, const SkSnapshot *before, SkSave extent, GError **error)
{
  SkGameState *state = self->state;
  SkStatus status = sk_table_status (self);

  state->rev++;
  state->changed = g_get_real_time () / G_USEC_PER_SEC;
  if (status == SK_STATUS_OVER && before->status != SK_STATUS_OVER) {
    state->ended = state->changed;
    state->count_offer = SK_NOBODY;
  }
  if (!store (self, status == before->status ? extent : SK_SAVE_WHOLE, error)) {
    sk_remarks_truncate (&state->remarks, before->remarks);
    *state = before->state;
    sk_game_truncate (state->game, before->ply);
    sk_game_set_result (state->game, before->result);
    g_array_set_size (state->line, before->ply);
    sk_table_await_return (self, sk_table_turn (self));
    return FALSE;
  }

  if (status != before->status || sk_game_ply (state->game) != before->ply) {
    sk_table_cancel_driver (self);
    sk_table_begin_turn (self);
  }
  sk_table_update_clock (self); /* A successful write restarts a clock that a failed one stopped */
  sk_table_announce (self);
  return TRUE;
}

gboolean
sk_table_begin (SkTable *self, GError **error)
{
  self->state->rev = 1;
  if (!store (self, SK_SAVE_WHOLE, error))
    return FALSE;
  sk_table_begin_turn (self);
  sk_table_schedule (self);
  return TRUE;
}

void
sk_table_resume (SkTable *self)
{
  sk_table_begin_turn (self);
  sk_table_await_return (self, SK_WHITE);
  sk_table_await_return (self, SK_BLACK);
  sk_table_schedule (self);
}

void
sk_table_flush (SkTable *self)
{
  gboolean was_unsaved = self->unsaved != NULL;

  if (was_unsaved || self->state->clock.running != SK_NOBODY)
    store (self, SK_SAVE_PROGRESS, NULL);
  if (was_unsaved != (self->unsaved != NULL))
    sk_table_announce (self);
}

const char *
sk_table_id (SkTable *self)
{
  return self->state->id.text;
}

const SkGame *
sk_table_game (SkTable *self)
{
  return self->state->game;
}

const SkSeat *
sk_table_seat (SkTable *self, SkSide side)
{
  return &self->state->seats[side];
}

SkStatus
sk_table_status (SkTable *self)
{
  return sk_game_state_status (self->state);
}

gint64
sk_table_rev (SkTable *self)
{
  return self->state->rev;
}

gint64
sk_table_started (SkTable *self)
{
  return self->state->started;
}

const SkClock *
sk_table_clock (SkTable *self)
{
  return &self->state->clock;
}

gint64
sk_table_now (SkTable *self)
{
  return sk_timekeeper_now (self->keeper);
}

gboolean
sk_table_has_seat (SkTable *self, SkSeatKind kind)
{
  return sk_game_state_has_seat (self->state, kind);
}

gboolean
sk_table_awaits_person (SkTable *self)
{
  return sk_table_is_active (self) &&
         sk_table_seat (self, sk_table_turn (self))->kind == SK_SEAT_PERSON;
}

SkSide
sk_table_person (SkTable *self)
{
  SkSide side = sk_table_turn (self);

  if (sk_table_seat (self, side)->kind != SK_SEAT_PERSON)
    side = sk_side_other (side);
  return sk_table_seat (self, side)->kind == SK_SEAT_PERSON ? side : SK_NOBODY;
}

SkUnrated
sk_table_unrated (SkTable *self)
{
  return sk_game_state_unrated (self->state);
}

const SkTerms *
sk_table_terms (SkTable *self)
{
  return &self->state->terms;
}

gint64
sk_table_changed (SkTable *self)
{
  return self->state->changed;
}

gint64
sk_table_ended (SkTable *self)
{
  return self->state->ended;
}

guint64
sk_table_last_write (SkTable *self)
{
  return self->last_write;
}

const GError *
sk_table_unsaved (SkTable *self)
{
  return self->unsaved;
}
