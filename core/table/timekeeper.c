#include "core/table/timekeeper.h"

/* A stall is detected by a heartbeat that comes late. A distant deadline needs less precision, so
 * the heartbeat slows to a fraction of the time that is left, and an idle server is seldom woken.
 */
#define SHORTEST_BEAT (200 * G_TIME_SPAN_MILLISECOND)
#define BEATS_TO_A_DEADLINE 1000
#define STALL (200 * G_TIME_SPAN_MILLISECOND)

struct _SkTimekeeper {
  GObject parent_instance;
  SkArchive *archive;
  GSequence *alarms;
  gint64 now;
  gboolean stopped, has_changed;

  /* Monotonic times */
  gint64 read_at;
  gint64 beat_length; /* SK_NEVER while there is no beat */
  SkAlarm beat;
};

G_DEFINE_FINAL_TYPE (SkTimekeeper, sk_timekeeper, G_TYPE_OBJECT)

static guint changed_signal;

/* Only ever moves the heartbeat earlier. Leaving it when an alarm is removed saves work on every
 * move. */
static void
advance_beat (SkTimekeeper *self)
{
  gint64 next = sk_alarm_queue_next (self->alarms);
  gint64 left = MAX (next - self->now, 0);
  gint64 length = MAX (SHORTEST_BEAT, left / BEATS_TO_A_DEADLINE);
  gint64 time;

  if (next == SK_NEVER && !self->stopped && !self->has_changed)
    return;
  if (self->stopped)
    left = length = SHORTEST_BEAT;
  time = self->read_at + (self->has_changed ? 0 : MIN (left, length));
  self->beat_length = MIN (self->beat_length, length);
  if (self->beat.iter == NULL || time < self->beat.time)
    sk_alarm_set (&self->beat, time);
}

gint64
sk_timekeeper_now (SkTimekeeper *self)
{
  gint64 monotonic = g_get_monotonic_time ();
  gboolean stalled, stopped;

  if (self == NULL)
    return monotonic;
  stalled = monotonic - self->read_at - STALL > self->beat_length;
  stopped = self->archive != NULL && !sk_archive_is_storing (self->archive);
  if (!stalled && !self->stopped)
    self->now += monotonic - self->read_at;
  self->read_at = monotonic;
  if (stalled || stopped != self->stopped) {
    self->stopped = stopped;
    self->has_changed = TRUE;
    advance_beat (self);
  }
  return self->now;
}

gboolean
sk_timekeeper_is_stopped (SkTimekeeper *self)
{
  sk_timekeeper_now (self);
  return self != NULL && self->stopped;
}

void
sk_timekeeper_set_alarm (SkTimekeeper *self, SkAlarm *alarm, gint64 time)
{
  if (self == NULL) {
    sk_alarm_set (alarm, time);
    return;
  }
  sk_timekeeper_now (self);
  sk_alarm_enqueue (self->alarms, alarm, time);
  advance_beat (self);
}

static void
on_beat (gpointer keeper)
{
  g_autoptr (SkTimekeeper) self = g_object_ref (keeper);

  if (sk_timekeeper_is_stopped (self))
    sk_archive_retry (self->archive);
  if (!sk_timekeeper_is_stopped (self))
    sk_alarm_queue_ring (self->alarms, self->now);
  if (self->has_changed) {
    self->has_changed = FALSE;
    g_signal_emit (self, changed_signal, 0);
  }

  sk_timekeeper_now (self);
  sk_alarm_set (&self->beat, SK_NEVER);
  self->beat_length = SK_NEVER;
  advance_beat (self);
}

static void
sk_timekeeper_finalize (GObject *object)
{
  SkTimekeeper *self = SK_TIMEKEEPER (object);

  sk_alarm_set (&self->beat, SK_NEVER);
  g_sequence_free (self->alarms);
  g_clear_pointer (&self->archive, sk_archive_unref);
  G_OBJECT_CLASS (sk_timekeeper_parent_class)->finalize (object);
}

static void
sk_timekeeper_class_init (SkTimekeeperClass *class)
{
  G_OBJECT_CLASS (class)->finalize = sk_timekeeper_finalize;
  changed_signal = g_signal_new ("changed", SK_TYPE_TIMEKEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sk_timekeeper_init (SkTimekeeper *self)
{
  self->alarms = g_sequence_new (NULL);
  self->now = self->read_at = g_get_monotonic_time ();
  self->beat_length = SK_NEVER;
  self->beat = (SkAlarm){ on_beat, self };
}

SkTimekeeper *
sk_timekeeper_new (SkArchive *archive)
{
  SkTimekeeper *self = g_object_new (SK_TYPE_TIMEKEEPER, NULL);

  self->archive = archive ? sk_archive_ref (archive) : NULL;
  return self;
}
