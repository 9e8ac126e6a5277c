#include "core/game/clock.h"

static gint64
share (const SkTimeControl *control, SkSide side)
{
  return side == control->favoured ? MAX (1, control->odds) : 1;
}

SkClock
sk_clock_new (SkTimeControl control)
{
  SkClock clock = { control, .running = SK_NOBODY };

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    clock.left_us[side] = share (&control, side) * control.initial_ms * G_TIME_SPAN_MILLISECOND;
  return clock;
}

gint64
sk_clock_increment_ms (const SkClock *clock, SkSide side)
{
  return share (&clock->control, side) * clock->control.increment_ms;
}

static gint64
left_us (const SkClock *clock, SkSide side, gint64 now)
{
  return MAX (0, clock->left_us[side] - (side == clock->running ? now - clock->since : 0));
}

gint64
sk_clock_left_ms (const SkClock *clock, SkSide side, gint64 now)
{
  return (left_us (clock, side, now) + G_TIME_SPAN_MILLISECOND - 1) / G_TIME_SPAN_MILLISECOND;
}

void
sk_clock_run (SkClock *clock, SkSide side, gint64 now)
{
  if (clock->running != SK_NOBODY)
    clock->left_us[clock->running] = left_us (clock, clock->running, now);
  clock->running = sk_clock_is_used (clock) ? side : SK_NOBODY;
  clock->since = now;
}

void
sk_clock_press (SkClock *clock, gint64 now)
{
  SkSide mover = clock->running;

  sk_clock_run (clock, SK_NOBODY, now);
  if (mover != SK_NOBODY)
    clock->left_us[mover] += sk_clock_increment_ms (clock, mover) * G_TIME_SPAN_MILLISECOND;
}

gint64
sk_clock_deadline (const SkClock *clock)
{
  return clock->running == SK_NOBODY ? G_MAXINT64 : clock->since + clock->left_us[clock->running];
}
