/* Decides how much of the clock a search may use. */
#include "core/engine/search-thread.h"

/* Time left on the clock for the move to be delivered. */
#define CLOCK_RESERVE_MS 30

/* Longer than any game, and safe to count in microseconds. */
#define FOR_EVER_MS (G_GINT64_CONSTANT (1) << 40)

gint64
sk_time_allowed_ms (const SkSearch *search)
{
  gint64 allowed = search->time_ms > 0 ? MIN (search->time_ms, FOR_EVER_MS) : FOR_EVER_MS;

  if (search->clock) {
    gint64 left = CLAMP (search->clock->left_ms, 0, FOR_EVER_MS);
    gint64 increment = CLAMP (search->clock->increment_ms, 0, FOR_EVER_MS);
    gint64 usable = left - MIN (CLOCK_RESERVE_MS, left / 2);

    allowed = MIN (allowed, MIN (usable / 12 + 2 * increment, usable / 2));
  }
  return allowed;
}

/* On a clock the deadline is only a hard limit. The search usually stops well before it, and sooner
 * still when the best move is stable. */
gboolean
sk_is_past_soft_limit (const SkSharedSearch *shared, int stable_depths)
{
  int percent = MAX (45 - 5 * stable_depths, 18);

  return shared->search.clock && g_get_monotonic_time () - shared->started >
                                     (shared->deadline - shared->started) * percent / 100;
}
