/* The one clock that every deadline goes by: game clocks, the first move, a silent seat and a
 * contest's wait. It counts only time in which a move could have been taken, so it stands while
 * the process is stalled and while the archive cannot store.
 *
 * "changed" is emitted, from the main loop, when it has stopped, started again or skipped a stall.
 * In place of a timekeeper the functions take NULL, which is the monotonic clock. */
#pragma once

#include "core/base/alarm.h"
#include "core/store/archive/archive.h"

/* How long a player is given to come back after the server could not be reached. */
#define SK_TIME_TO_RETURN (10 * G_TIME_SPAN_SECOND)

#define SK_TYPE_TIMEKEEPER (sk_timekeeper_get_type ())
G_DECLARE_FINAL_TYPE (SkTimekeeper, sk_timekeeper, SK, TIMEKEEPER, GObject)

/* @archive is NULL for games that go on even if they cannot be stored. */
SkTimekeeper *sk_timekeeper_new (SkArchive *archive);

/* In microseconds. It never goes back. */
gint64 sk_timekeeper_now (SkTimekeeper *self);
gboolean sk_timekeeper_is_stopped (SkTimekeeper *self);

/* As sk_alarm_set (), for a @time on this clock. */
void sk_timekeeper_set_alarm (SkTimekeeper *self, SkAlarm *alarm, gint64 time);
