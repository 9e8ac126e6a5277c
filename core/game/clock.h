/* A game clock with increment. It is a plain value, and the caller supplies the time, in
 * microseconds. */
#pragma once

#include "core/rules/rule-settings.h"

#define SK_MAX_INITIAL_MS (7 * 24 * 3600 * 1000)
#define SK_MAX_INCREMENT_MS (3600 * 1000)

typedef struct {
  gint64 initial_ms; /* 0 for a game with no clock */
  gint64 increment_ms;
  int odds; /* If not 0, @favoured gets this many times both. Odds are not stored. */
  SkSide favoured;
} SkTimeControl;

typedef struct {
  SkTimeControl control;
  gint64 left_us[2]; /* As of @since */
  SkSide running;    /* SK_NOBODY while it is stopped */
  gint64 since;
} SkClock;

SkClock sk_clock_new (SkTimeControl control);

static inline gboolean
sk_clock_is_used (const SkClock *clock)
{
  return clock->control.initial_ms > 0;
}

gint64 sk_clock_increment_ms (const SkClock *clock, SkSide side);

/* Rounded up, so that it is 0 only once the flag has fallen. */
gint64 sk_clock_left_ms (const SkClock *clock, SkSide side, gint64 now);

/* The time left when the clock was last updated. For a side that has just been asked to move, that
 * is the time it has. */
static inline gint64
sk_clock_allowance_ms (const SkClock *clock, SkSide side)
{
  return sk_clock_left_ms (clock, side, clock->since);
}

/* Charges the running side up to @now, and runs for @side from then on; SK_NOBODY stops it. */
void sk_clock_run (SkClock *clock, SkSide side, gint64 now);

/* The running side, if any, has moved: stops the clock and adds the increment. */
void sk_clock_press (SkClock *clock, gint64 now);

/* When the running side's flag falls, or G_MAXINT64. */
gint64 sk_clock_deadline (const SkClock *clock);
