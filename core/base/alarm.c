#include "core/base/alarm.h"

static GSequence *alarms;
static GSource *source;

static int
compare (gconstpointer first, gconstpointer second, gpointer unused)
{
  const SkAlarm *a = first, *b = second;

  return (a->time > b->time) - (a->time < b->time);
}

void
sk_alarm_enqueue (GSequence *queue, SkAlarm *alarm, gint64 time)
{
  g_clear_pointer (&alarm->iter, g_sequence_remove);
  alarm->time = time;
  if (time != SK_NEVER)
    alarm->iter = g_sequence_insert_sorted (queue, alarm, compare, NULL);
}

static SkAlarm *
soonest (GSequence *queue)
{
  return g_sequence_get (g_sequence_get_begin_iter (queue));
}

gint64
sk_alarm_queue_next (GSequence *queue)
{
  return g_sequence_is_empty (queue) ? SK_NEVER : soonest (queue)->time;
}

void
sk_alarm_queue_ring (GSequence *queue, gint64 now)
{
  while (sk_alarm_queue_next (queue) <= now) {
    SkAlarm *alarm = soonest (queue);

    g_clear_pointer (&alarm->iter, g_sequence_remove);
    alarm->ring (alarm->data);
  }
}

static void
update_source (void)
{
  gint64 next = sk_alarm_queue_next (alarms);

  g_source_set_ready_time (source, next == SK_NEVER ? -1 : next);
}

static gboolean
dispatch (GSource *unused, GSourceFunc callback, gpointer data)
{
  sk_alarm_queue_ring (alarms, g_get_monotonic_time ());
  update_source ();
  return G_SOURCE_CONTINUE;
}

void
sk_alarm_set (SkAlarm *alarm, gint64 time)
{
  static GSourceFuncs functions = { .dispatch = dispatch };

  if (source == NULL) {
    alarms = g_sequence_new (NULL);
    source = g_source_new (&functions, sizeof (GSource));
    g_source_attach (source, NULL);
  }
  sk_alarm_enqueue (alarms, alarm, time);
  update_source ();
}
