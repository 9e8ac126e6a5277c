/* Formats the time on a clock, and a time control. */
#pragma once

#include "core/table/table.h"

#define SK_TENTHS_BELOW_MS 10000

/* "1:05:00", "4:59" or "0:09.9", rounded up: zero shows only when the flag has fallen. */
char *sk_format_clock (gint64 milliseconds);

/* The time until that text changes on a running clock, or 0 once the time is up. */
guint sk_clock_good_for_ms (gint64 milliseconds);

/* "5 min + 3 s" or "No clock". */
char *sk_time_control_words (SkTimeControl time);

/* "4 Jan 2027", in local time. Every date in the window is written like this. */
char *sk_format_date (gint64 unix_seconds);
