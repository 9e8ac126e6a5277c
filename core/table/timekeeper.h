/* The clock that all deadlines use: game clocks, the first move, an inactive player and a contest's
 * wait. It counts only time in which the server could have accepted a move, so it stops while the
 * process is stalled and while the archive cannot be written.
 *
 * "changed" is emitted, from the main loop, when it has stopped, restarted or skipped a stall. The
 * functions also take NULL, which stands for the monotonic clock. */
#pragma once

#include "core/base/alarm.h"
#include "core/store/archive/archive.h"

/* How long a player has to reconnect after the server was unreachable. */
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
