#include "api/server/http/refusal-log.h"

#include "core/base/alarm.h"
#include "core/base/translate.h"

#define _(msgid) sk_translate (sk_language_current (), msgid)

#define FIRST_DELAY G_TIME_SPAN_SECOND
#define INTERVAL G_TIME_SPAN_MINUTE
#define MAX_LINES 10

struct SkRefusalLog {
  GHashTable *counts; /* By "ADDRESS (LIMIT)" */
  gint64 quiet_until;
  SkAlarm alarm;
};

static int
by_falling_count (gconstpointer first, gconstpointer second, gpointer counts)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (counts, second)) -
         GPOINTER_TO_INT (g_hash_table_lookup (counts, first));
}

static void
write_summary (gpointer log)
{
  SkRefusalLog *self = log;
  g_autoptr (GList) causes =
      g_list_sort_with_data (g_hash_table_get_keys (self->counts), by_falling_count, self->counts);
  int lines = 0, others = 0;

  for (GList *link = causes; link != NULL; link = link->next) {
    int count = GPOINTER_TO_INT (g_hash_table_lookup (self->counts, link->data));

    if (lines++ < MAX_LINES)
      g_message (_ ("Refusals for %s: %d"), (char *) link->data, count);
    else
      others += count;
  }
  if (others > 0)
    g_message (_ ("Other refusals: %d"), others);
  g_hash_table_remove_all (self->counts);
  self->quiet_until = g_get_monotonic_time () + INTERVAL;
}

SkRefusalLog *
sk_refusal_log_new (void)
{
  SkRefusalLog *self = g_new0 (SkRefusalLog, 1);

  self->counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->alarm = (SkAlarm){ write_summary, self };
  return self;
}

void
sk_refusal_log_free (SkRefusalLog *self)
{
  write_summary (self);
  sk_alarm_set (&self->alarm, SK_NEVER);
  g_hash_table_unref (self->counts);
  g_free (self);
}

void
sk_refusal_log_add (SkRefusalLog *self, const char *address, const char *limit)
{
  char *cause = g_strdup_printf ("%s (%s)", address, limit);
  int count = GPOINTER_TO_INT (g_hash_table_lookup (self->counts, cause));

  if (g_hash_table_size (self->counts) == 0)
    sk_alarm_set (&self->alarm, MAX (self->quiet_until, g_get_monotonic_time () + FIRST_DELAY));
  g_hash_table_insert (self->counts, cause, GINT_TO_POINTER (count + 1));
}
