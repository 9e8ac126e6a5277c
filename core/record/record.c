#include "core/record/record.h"

#include "core/base/printable.h"
#include "core/record/date.h"
#include "core/record/tree-private.h"

G_DEFINE_QUARK (sk_record_error, sk_record_error)

static void
clear_tag (gpointer data)
{
  SkTag *tag = data;

  g_free (tag->name);
  g_free (tag->value);
}

SkRecord *
sk_record_new (const SkGame *game, const char *white, const char *black)
{
  SkRecord *record = g_new0 (SkRecord, 1);

  record->game = game ? sk_game_copy (game) : NULL;
  record->names[SK_WHITE] = g_strdup (white);
  record->names[SK_BLACK] = g_strdup (black);
  record->tags = g_array_new (FALSE, FALSE, sizeof (SkTag));
  g_array_set_clear_func (record->tags, clear_tag);
  sk_tree_init (record);
  return record;
}

SkRecord *
sk_record_copy (const SkRecord *record)
{
  SkRecord *copy = sk_record_new (NULL, record->names[SK_WHITE], record->names[SK_BLACK]);

  copy->game = sk_game_copy (record->game);
  copy->date = g_strdup (record->date);
  for (guint i = 0; i < record->tags->len; i++)
    sk_record_add_tag (copy, g_array_index (record->tags, SkTag, i).name,
                       g_array_index (record->tags, SkTag, i).value);
  sk_tree_copy (copy, record);
  return copy;
}

void
sk_record_free (SkRecord *record)
{
  if (record == NULL)
    return;
  sk_game_free (record->game);
  g_free (record->names[SK_WHITE]);
  g_free (record->names[SK_BLACK]);
  g_free (record->date);
  g_array_unref (record->tags);
  sk_tree_free (record);
  g_free (record);
}

char *
sk_record_shorten (const char *value)
{
  g_autofree char *start = NULL;

  if (value == NULL || g_utf8_strlen (value, -1) <= SK_RECORD_MAX_VALUE)
    return g_strdup (value);
  start = g_utf8_substring (value, 0, SK_RECORD_MAX_VALUE - 1);
  return g_strconcat (start, "…", NULL);
}

void
sk_record_set_date (SkRecord *record, gint64 unix_seconds)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (unix_seconds);

  g_free (record->date);
  record->date = time ? g_date_time_format (time, "%Y.%m.%d") : NULL;
}

GDateTime *
sk_record_parse_date (const SkRecord *record)
{
  SkDate date;

  if (record->date == NULL || !sk_date_parse (record->date, &date))
    return NULL;
  return g_date_time_new_local (date.year, date.month, date.day, 12, 0, 0);
}

void
sk_record_add_tag (SkRecord *record, const char *name, const char *value)
{
  SkTag tag = { g_strdup (name), g_strdup (value) };

  g_array_append_val (record->tags, tag);
}

static guint
find_tag (const SkRecord *record, const char *name)
{
  guint i = 0;

  while (i < record->tags->len &&
         g_ascii_strcasecmp (g_array_index (record->tags, SkTag, i).name, name) != 0)
    i++;
  return i;
}

const char *
sk_record_tag (const SkRecord *record, const char *name)
{
  guint i = find_tag (record, name);

  return i < record->tags->len ? g_array_index (record->tags, SkTag, i).value : NULL;
}

static char *
tidy (const char *typed)
{
  g_autofree char *value = g_strstrip (g_strdelimit (sk_printable (typed ? typed : ""), "\n", ' '));

  return *value ? sk_record_shorten (value) : NULL;
}

void
sk_record_set_tag (SkRecord *record, const char *name, const char *value)
{
  SkTag tag = { .value = tidy (value) };
  guint i = find_tag (record, name);

  if (i < record->tags->len)
    g_array_remove_index (record->tags, i);
  if (tag.value != NULL) {
    tag.name = g_strdup (name);
    g_array_insert_val (record->tags, i, tag);
  }
}

void
sk_record_set_name (SkRecord *record, SkSide side, const char *name)
{
  char *value = tidy (name);

  g_free (record->names[side]);
  record->names[side] = value;
}

void
sk_record_set_date_text (SkRecord *record, const char *date)
{
  SkDate day;
  char *value = date && sk_date_parse (date, &day)
                    ? g_strdup_printf ("%d.%02d.%02d", day.year, day.month, day.day)
                    : tidy (date);

  g_free (record->date);
  record->date = value;
}
