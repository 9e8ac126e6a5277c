#include "app/window/record-index.h"

#include "core/text/sentences.h"

static char *
make_title (const SkRecord *record, guint number, SkLanguage language)
{
  g_autofree char *rules = sk_rules_summary (sk_game_rules (record->game), language);
  const char *names[2];

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    names[side] = record->names[side] ? record->names[side] : sk_side_name (side, language);
  return g_strdup_printf ("%u. %s – %s\n%s%s%s · %s", number, names[SK_WHITE], names[SK_BLACK],
                          record->date ? record->date : "", record->date ? " · " : "", rules,
                          sk_result_headline (sk_game_result (record->game), language));
}

SkRecordIndex *
sk_record_index_new (GBytes *bytes, SkLanguage language, GError **error)
{
  g_autoptr (SkRecordIndex) index = g_new (SkRecordIndex, 1);
  GError *fault = NULL;

  index->reader = sk_record_reader_new (bytes, language);
  index->places = g_array_new (FALSE, FALSE, sizeof (gsize));
  index->titles = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  for (;;) {
    gsize place = sk_record_reader_tell (index->reader);
    g_autoptr (SkRecord) record = sk_record_reader_next (index->reader, &fault);

    if (record == NULL)
      break;
    g_array_append_val (index->places, place);
    g_ptr_array_add (index->titles, make_title (record, index->places->len, language));
  }

  if (fault == NULL)
    return g_steal_pointer (&index);
  g_propagate_error (error, fault);
  return NULL;
}

void
sk_record_index_free (SkRecordIndex *index)
{
  sk_record_reader_free (index->reader);
  g_array_unref (index->places);
  g_ptr_array_unref (index->titles);
  g_free (index);
}

SkRecord *
sk_record_index_read (SkRecordIndex *index, guint number)
{
  sk_record_reader_seek (index->reader, g_array_index (index->places, gsize, number));
  return sk_record_reader_next (index->reader, NULL);
}
