#include "core/store/import/import.h"

#include "core/coach/review-comments.h"
#include "core/store/import/fingerprint.h"

/* A batch of this size is stored in a few milliseconds. */
#define BATCH_GAMES 32
#define BATCH_BYTES 262144

struct SkImport {
  SkCollection *collection;
  char *path;
  guint next;        /* The index of the next game to read */
  GHashTable *known; /* Its keys are the fingerprints of the games to leave out */
  GPtrArray *batch;  /* SkGameState */
};

SkImport *
sk_import_new (SkCollection *collection, const char *path)
{
  SkImport self = { sk_collection_ref (collection), g_strdup (path),
                    .batch = g_ptr_array_new_with_free_func ((GDestroyNotify) sk_game_state_free) };

  return g_memdup2 (&self, sizeof self);
}

void
sk_import_free (SkImport *self)
{
  sk_collection_unref (self->collection);
  g_free (self->path);
  g_clear_pointer (&self->known, g_hash_table_unref);
  g_ptr_array_unref (self->batch);
  g_free (self);
}

gboolean
sk_import_read_batch (SkImport *self, GCancellable *cancellable, GError **error)
{
  guint end = MIN (self->next + BATCH_GAMES, self->collection->titles->len);

  if (self->known == NULL)
    self->known =
        sk_find_fingerprints (self->path, self->collection->move_hashes, cancellable, error);
  if (self->known == NULL || self->next == end)
    return FALSE;

  g_ptr_array_set_size (self->batch, 0);
  for (gsize bytes = 0; self->next < end && bytes < BATCH_BYTES; self->next++) {
    g_autoptr (SkRecord) record = sk_collection_read (self->collection, self->next);
    SkGameState *state;

    if (!g_hash_table_insert (self->known, sk_record_fingerprint (record), NULL))
      continue;
    state = sk_game_state_from_record (record);
    /* A game with neither moves nor notes would not be listed. */
    if (sk_game_ply (state->game) == 0)
      state->notes = g_strdup (state->imported_from);
    bytes += strlen (state->imported_from);
    g_ptr_array_add (self->batch, state);
  }
  return TRUE;
}

gboolean
sk_import_store_batch (SkImport *self, SkArchive *archive, SkImportCounts *counts, GError **error)
{
  if (self->next > 0 && !sk_archive_add (archive, self->batch, error))
    return FALSE;
  counts->added += self->batch->len;
  counts->known = self->next - counts->added;
  return TRUE;
}

char *
sk_import_find_game (const char *path, const SkRecord *record)
{
  g_autoptr (GHashTable) move_hashes = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) ids = NULL;
  g_autofree char *fingerprint = sk_record_fingerprint (record);

  g_hash_table_add (move_hashes, GUINT_TO_POINTER (sk_moves_hash (record->game)));
  ids = sk_find_fingerprints (path, move_hashes, NULL, NULL);
  return ids ? g_strdup (g_hash_table_lookup (ids, fingerprint)) : NULL;
}

gboolean
sk_import_is_redundant (const SkGameState *state, const SkRecord *record)
{
  g_autofree char *text = sk_record_to_text (record);
  gboolean is_same = g_strcmp0 (text, state->imported_from) == 0;

  for (SkLanguage language = 0; !is_same && language < SK_N_LANGUAGES; language++) {
    g_autoptr (SkRecord) saved = sk_game_state_to_record (state, language);
    g_autofree char *plain = sk_record_to_text (saved);
    g_autofree char *reviewed = NULL;

    sk_review_annotate_stored (state->review, saved, language);
    reviewed = sk_record_to_text (saved);
    is_same = g_str_equal (text, plain) || g_str_equal (text, reviewed);
  }
  return is_same;
}
