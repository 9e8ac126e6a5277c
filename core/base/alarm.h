/* Timers on the default main context that share one source. GLib visits every source in every
 * iteration, so a timeout for each of 10,000 games would slow every request. */
#pragma once

#include <glib.h>

#define SK_NEVER G_MAXINT64

/* Embed it, with @ring and @data filled in and the rest zero. */
typedef struct {
  void (*ring) (gpointer data);
  gpointer data;
  gint64 time;
  GSequenceIter *iter;
} SkAlarm;

/* Rings once at the monotonic @time, in place of any earlier setting. SK_NEVER switches it off,
 * which must be done before it is freed. */
void sk_alarm_set (SkAlarm *alarm, gint64 time);

/* For alarms on another clock. The owner of @queue calls sk_alarm_queue_ring () when one is due. */
void sk_alarm_enqueue (GSequence *queue, SkAlarm *alarm, gint64 time);
gint64 sk_alarm_queue_next (GSequence *queue); /* SK_NEVER if it is empty */
void sk_alarm_queue_ring (GSequence *queue, gint64 now);
