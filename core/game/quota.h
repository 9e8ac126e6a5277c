/* What the guests at one network address are using of a server. A quota is kept in memory only. */
#pragma once

#include <glib.h>

/* One address may hold this fraction of a server's live games, and of its contests. */
#define SK_QUOTA_SHARE 50

#define SK_QUOTA_DAILY_BYTES (20 << 20)

/* A guest's game or contest that nobody has touched for this long waits in the archive. */
#define SK_IDLE_SECONDS 3600

typedef struct SkQuota {
  char *address;
  GQueue games;     /* The live tables that count against it, oldest first */
  gint64 reserved;  /* The most that those can still add to the archive, in bytes */
  gint64 spent;     /* In bytes, since the day began */
  gint64 day_began; /* A monotonic time */
  int references;
} SkQuota;

/* NULL stands for no limits in all of these. */
SkQuota *sk_quota_new (const char *address);
SkQuota *sk_quota_ref (SkQuota *self);
void sk_quota_unref (SkQuota *self);

/* Whether the caller alone holds it, and would lose nothing by making a new one. */
gboolean sk_quota_is_unused (SkQuota *self);

/* Whether @bytes more can be stored today. If not, this sets an SK_PLAY_ERROR. */
gboolean sk_quota_check (SkQuota *self, gint64 bytes, GError **error);

/* Counts @bytes as stored, whether or not there was room. */
void sk_quota_add (SkQuota *self, gint64 bytes);

/* Checks, and then adds. */
gboolean sk_quota_spend (SkQuota *self, gint64 bytes, GError **error);

/* The same for what play can do without, such as a comment. It gets only the first half of the
 * day's bytes, so that it cannot crowd out games. */
gboolean sk_quota_spend_on_extras (SkQuota *self, gint64 bytes);

/* Until the day's bytes are renewed. */
int sk_quota_seconds_left (SkQuota *self);

/* The name under which its jobs take turns. */
static inline const char *
sk_quota_client (const SkQuota *self)
{
  return self ? self->address : NULL;
}
