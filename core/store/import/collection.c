#include "core/store/import/collection.h"

#include "core/base/translate.h"
#include "core/game/player-names.h"
#include "core/record/date.h"
#include "core/rules/notation/sentences.h"
#include "core/store/import/fingerprint.h"

/* Where a game's record begins. */
typedef struct {
  SkRecordReader *reader;
  gsize offset;
} Start;

SkCollection *
sk_collection_new (SkLanguage language)
{
  SkCollection *self = g_atomic_rc_box_new0 (SkCollection);

  self->titles = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->faults = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->language = language;
  self->readers = g_ptr_array_new_with_free_func ((GDestroyNotify) sk_record_reader_free);
  self->starts = g_array_new (FALSE, FALSE, sizeof (Start));
  self->move_hashes = g_hash_table_new (NULL, NULL);
  return self;
}

SkCollection *
sk_collection_ref (SkCollection *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SkCollection *self = data;

  g_ptr_array_unref (self->titles);
  g_ptr_array_unref (self->faults);
  g_clear_pointer (&self->undecoded_file, g_bytes_unref);
  g_ptr_array_unref (self->readers);
  g_array_unref (self->starts);
  g_hash_table_unref (self->move_hashes);
}

void
sk_collection_unref (SkCollection *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static char *
make_title (const SkRecord *record, guint number, SkLanguage language)
{
  g_autofree char *rules = sk_rules_summary (sk_game_rules (record->game), language);
  g_autoptr (GDateTime) day = sk_record_parse_date (record);
  g_autofree char *date = day ? sk_date_text (day, language) : g_strdup (record->date);
  const char *facts[] = { sk_result_headline (sk_game_result (record->game), language), date,
                          sk_record_tag (record, "Event"), rules };
  GString *title = g_string_new (NULL);
  const char *names[2];

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    names[side] = record->names[side] && !sk_name_is_you (record->names[side])
                      ? record->names[side]
                      : sk_side_name (side, language);
  g_string_printf (title, "%u. %s – %s", number, names[SK_WHITE], names[SK_BLACK]);
  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++)
    if (facts[i] != NULL)
      g_string_append_printf (title, "%s%s", i == 0 ? "\n" : " · ", facts[i]);
  return g_string_free (title, FALSE);
}

static void
add_fault (SkCollection *self, const char *name, const GError *fault)
{
  g_ptr_array_add (self->faults,
                   name ? g_strjoin ("\n", name, fault->message, NULL) : g_strdup (fault->message));
}

gboolean
sk_collection_add_bytes (SkCollection *self, GBytes *bytes, const char *encoding, const char *name,
                         GError **error)
{
  SkRecordReader *reader;

  self->bytes += g_bytes_get_size (bytes);
  if (self->bytes > SK_RECORD_MAX_BYTES) {
    g_set_error (
        error, SK_RECORD_ERROR, SK_RECORD_ERROR_TOO_LARGE,
        sk_translate (self->language, "That is too much to open at once: the limit is %d MiB."),
        SK_RECORD_MAX_MIB);
    return FALSE;
  }
  reader = sk_record_reader_new (bytes, encoding, self->language);
  g_ptr_array_add (self->readers, reader);

  while (self->titles->len + self->faults->len <= SK_COLLECTION_MAX_GAMES) {
    Start start = { reader, sk_record_reader_tell (reader) };
    g_autoptr (GError) fault = NULL;
    g_autoptr (SkRecord) record = sk_record_reader_next (reader, &fault);

    if (record != NULL) {
      g_array_append_val (self->starts, start);
      g_ptr_array_add (self->titles, make_title (record, self->starts->len, self->language));
      g_hash_table_add (self->move_hashes, GUINT_TO_POINTER (sk_moves_hash (record->game)));
    } else if (fault != NULL) {
      if (g_error_matches (fault, SK_RECORD_ERROR, SK_RECORD_ERROR_ENCODING) &&
          self->n_undecoded++ == 0) {
        self->undecoded = self->faults->len;
        self->undecoded_file = g_bytes_ref (bytes);
      }
      add_fault (self, name, fault);
    } else {
      return TRUE;
    }
  }
  g_set_error (error, SK_RECORD_ERROR, SK_RECORD_ERROR_TOO_LARGE,
               sk_translate (self->language,
                             "There are too many games to choose from: the limit is "
                             "%d. Split the file into smaller ones."),
               SK_COLLECTION_MAX_GAMES);
  return FALSE;
}

gboolean
sk_collection_add_file (SkCollection *self, GFile *file, const char *encoding, const char *name,
                        GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GBytes) bytes = sk_record_load (file, self->language, NULL, &fault);

  if (bytes == NULL)
    add_fault (self, name, fault);
  return bytes == NULL || sk_collection_add_bytes (self, bytes, encoding, name, error);
}

SkRecord *
sk_collection_read (SkCollection *self, guint index)
{
  const Start *start = &g_array_index (self->starts, Start, index);

  sk_record_reader_seek (start->reader, start->offset);
  return sk_record_reader_next (start->reader, NULL);
}
