#include "core/game/quota.h"

#include "core/game/error.h"

SkQuota *
sk_quota_new (const char *address)
{
  SkQuota quota = { g_strdup (address), .references = 1 };

  return g_memdup2 (&quota, sizeof quota);
}

SkQuota *
sk_quota_ref (SkQuota *self)
{
  if (self != NULL)
    self->references++;
  return self;
}

void
sk_quota_unref (SkQuota *self)
{
  if (self == NULL || --self->references > 0)
    return;
  g_queue_clear (&self->games);
  g_free (self->address);
  g_free (self);
}

/* An address's day begins when it first stores something. */
static gint64
spent_today (SkQuota *self)
{
  gint64 now = g_get_monotonic_time ();

  if (self->spent == 0 || now - self->day_began >= G_TIME_SPAN_DAY) {
    self->day_began = now;
    self->spent = 0;
  }
  return self->spent;
}

gboolean
sk_quota_is_unused (SkQuota *self)
{
  return self->references == 1 && spent_today (self) == 0;
}

gboolean
sk_quota_check (SkQuota *self, gint64 bytes, GError **error)
{
  if (self == NULL || spent_today (self) + self->reserved + bytes <= SK_QUOTA_DAILY_BYTES)
    return TRUE;
  return sk_play_fail (error, SK_PLAY_ERROR_DAILY_QUOTA, NULL);
}

void
sk_quota_add (SkQuota *self, gint64 bytes)
{
  if (self != NULL)
    self->spent = spent_today (self) + bytes;
}

gboolean
sk_quota_spend (SkQuota *self, gint64 bytes, GError **error)
{
  if (!sk_quota_check (self, bytes, error))
    return FALSE;
  sk_quota_add (self, bytes);
  return TRUE;
}

gboolean
sk_quota_spend_on_extras (SkQuota *self, gint64 bytes)
{
  return self == NULL || (spent_today (self) + bytes <= SK_QUOTA_DAILY_BYTES / 2 &&
                          sk_quota_spend (self, bytes, NULL));
}

int
sk_quota_seconds_left (SkQuota *self)
{
  return (int) ((self->day_began + G_TIME_SPAN_DAY - g_get_monotonic_time ()) / G_USEC_PER_SEC) + 1;
}
