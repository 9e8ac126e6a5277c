#include "api/server/routes/long-poll.h"

#include "core/base/alarm.h"

typedef struct {
  SkRequest *request;
  gboolean for_turn;
  gint64 after;
  SkAlarm alarm;
} Wait;

static void
wait_free (gpointer wait)
{
  Wait *self = wait;

  sk_alarm_set (&self->alarm, SK_NEVER);
  g_signal_handlers_disconnect_by_data (self->request->table, self);
  g_free (self);
}

static void
end_wait (gpointer wait)
{
  sk_reply_game (((Wait *) wait)->request, 200);
}

static void
check (Wait *self)
{
  SkTable *table = self->request->table;
  SkStatus status = sk_table_status (table);
  gboolean has_turn = status == SK_STATUS_PLAYING &&
                      sk_game_position (sk_table_game (table))->turn == self->request->side;

  if (sk_table_rev (table) > self->after ||
      (self->for_turn && (has_turn || status == SK_STATUS_OVER)))
    end_wait (self);
}

void
sk_wait_for_game (SkRequest *request, gboolean for_turn, gint64 after)
{
  Wait *self = g_new (Wait, 1);

  *self = (Wait){ request, for_turn, after, { end_wait, self } };
  request->state = self;
  request->free_state = wait_free;
  request->patient = TRUE;
  check (self);
  if (sk_request_is_answered (request))
    return;
  g_signal_connect_swapped (request->table, "changed", G_CALLBACK (check), self);
  sk_alarm_set (&self->alarm, g_get_monotonic_time () + SK_WAIT_SECONDS * G_TIME_SPAN_SECOND);
}
