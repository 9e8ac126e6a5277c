#include "api/server/http/long-poll.h"

#include "core/base/alarm.h"

typedef struct SkParking {
  const SkParkFuncs *funcs;
  gpointer source;
  SkAlarm timeout;
  gulong handler;
} SkParking;

void
sk_request_park (SkRequest *request, const SkParkFuncs *funcs, gpointer source)
{
  SkParking *self = g_new (SkParking, 1);

  *self = (SkParking){ funcs, source, { (void (*) (gpointer)) funcs->timed_out, request } };
  if (source != NULL)
    self->handler =
        g_signal_connect_swapped (source, "changed", G_CALLBACK (funcs->changed), request);
  if (funcs->timed_out != NULL)
    sk_alarm_set (&self->timeout, g_get_monotonic_time () + SK_WAIT_SECONDS * G_TIME_SPAN_SECOND);
  request->parking = self;
  request->is_long_lived = TRUE;
}

void
sk_request_unpark (SkRequest *request)
{
  g_autofree SkParking *self = g_steal_pointer (&request->parking);

  if (self == NULL)
    return;
  sk_alarm_set (&self->timeout, SK_NEVER);
  g_clear_signal_handler (&self->handler, self->source);
  if (self->funcs->unparked != NULL)
    self->funcs->unparked (request);
}
