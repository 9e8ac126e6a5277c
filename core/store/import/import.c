#include "core/store/import/import.h"

#include "core/coach/review-text.h"
#include "core/store/import/fingerprint.h"
#include "core/table/table-private.h"

/* What is stored at one go, in a few milliseconds. */
#define BATCH_GAMES 32
#define BATCH_BYTES 262144

typedef struct {
  SkCollection *collection;
  char *path;
  guint next;
  GHashTable *ids; /* By likeness */

  SkImportCounts *counts;
  GPtrArray *batch; /* SkGameState */
  SkRecord *record; /* The one to open */
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  sk_collection_unref (job->collection);
  g_free (job->path);
  g_clear_pointer (&job->ids, g_hash_table_unref);
  g_clear_pointer (&job->record, sk_record_free);
  g_ptr_array_unref (job->batch);
  g_free (job);
}

static Job *
job_new (GTask *task, SkCollection *collection)
{
  Job *job = g_new0 (Job, 1);

  job->collection = sk_collection_ref (collection);
  job->path = g_strdup (sk_lobby_path (g_task_get_source_object (task)));
  job->batch = g_ptr_array_new_with_free_func ((GDestroyNotify) sk_game_state_free);
  g_task_set_task_data (task, job, job_free);
  return job;
}

/* Runs @work on a thread, and then @done, which gets the reference to @task. A task of its own
 * keeps the thread from holding the lobby, which must end on the main thread. */
static void
take_step (GTask *task, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) step = g_task_new (NULL, g_task_get_cancellable (task), done, task);

  g_task_set_task_data (step, g_task_get_task_data (task), NULL);
  g_task_set_priority (step, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (step, work);
}

static void
read_batch (GTask *step, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  guint end = MIN (job->next + BATCH_GAMES, job->collection->titles->len);

  if (job->ids == NULL)
    job->ids = sk_find_fingerprints (job->path, job->collection->lines, cancellable, &error);
  if (job->ids == NULL) {
    g_task_return_error (step, error);
    return;
  }
  g_ptr_array_set_size (job->batch, 0);
  for (gsize bytes = 0; job->next < end && bytes < BATCH_BYTES; job->next++) {
    g_autoptr (SkRecord) record = sk_collection_read (job->collection, job->next);
    SkGameState *state;

    if (!g_hash_table_insert (job->ids, sk_record_fingerprint (record), NULL))
      continue;
    state = sk_game_state_from_record (record);
    /* With neither moves nor notes it would not be listed. */
    if (sk_game_ply (state->game) == 0)
      state->notes = g_strdup (state->imported_from);
    bytes += strlen (state->imported_from);
    g_ptr_array_add (job->batch, state);
  }
  g_task_return_boolean (step, TRUE);
}

static void
store_batch (GObject *source, GAsyncResult *step, gpointer task)
{
  SkLobby *lobby = g_task_get_source_object (task);
  Job *job = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (step), &error) &&
      sk_archive_add (sk_lobby_archive (lobby), job->batch, &error)) {
    job->counts->added += job->batch->len;
    job->counts->known = job->next - job->counts->added;
    if (job->next < job->collection->titles->len) {
      take_step (task, read_batch, store_batch);
      return;
    }
  }
  if (job->counts->added > 0)
    g_signal_emit_by_name (lobby, "history-changed");
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
  g_object_unref (task);
}

void
sk_lobby_add_all_async (SkLobby *lobby, SkCollection *collection, SkImportCounts *counts,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (lobby, cancellable, callback, data);

  *counts = (SkImportCounts){ 0 };
  job_new (task, collection)->counts = counts;
  take_step (task, read_batch, store_batch);
}

gboolean
sk_lobby_add_all_finish (SkLobby *lobby, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
read_one (GTask *step, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (GHashTable) lines = g_hash_table_new (NULL, NULL);
  g_autofree char *fingerprint = NULL;

  job->record = sk_collection_read (job->collection, job->next);
  fingerprint = sk_record_fingerprint (job->record);
  g_hash_table_add (lines, GUINT_TO_POINTER (sk_moves_hash (job->record->game)));
  job->ids = sk_find_fingerprints (job->path, lines, NULL, NULL);
  g_task_return_pointer (step, job->ids ? g_hash_table_lookup (job->ids, fingerprint) : NULL, NULL);
}

/* Whether @state came from the record with this @text, or would be saved as that. */
static gboolean
has_all_of (const SkGameState *state, const char *text, SkLanguage language)
{
  g_autoptr (SkRecord) record = sk_game_state_to_record (state, language);
  g_autofree char *plain = sk_record_to_text (record);
  g_autofree char *reviewed = NULL;

  sk_review_annotate_stored (state->review, record, language);
  reviewed = sk_record_to_text (record);
  return g_strcmp0 (text, state->imported_from) == 0 || g_str_equal (text, plain) ||
         g_str_equal (text, reviewed);
}

static void
open_one (GObject *source, GAsyncResult *step, gpointer data)
{
  g_autoptr (GTask) task = data;
  SkLobby *lobby = g_task_get_source_object (task);
  Job *job = g_task_get_task_data (task);
  const char *id = g_task_propagate_pointer (G_TASK (step), NULL);
  SkTable *table = id ? sk_lobby_load (lobby, id, NULL) : NULL;
  g_autofree char *text = table ? sk_record_to_text (job->record) : NULL;
  gboolean is_whole = FALSE;

  for (SkLanguage language = 0; table != NULL && !is_whole && language < SK_N_LANGUAGES; language++)
    is_whole = has_all_of (table->state, text, language);
  if (!is_whole)
    g_clear_object (&table);
  g_task_return_pointer (task, table ? table : sk_lobby_import (lobby, job->record),
                         g_object_unref);
}

void
sk_lobby_open_async (SkLobby *lobby, SkCollection *collection, guint number,
                     GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (lobby, NULL, callback, data);

  job_new (task, collection)->next = number;
  take_step (task, read_one, open_one);
}

SkTable *
sk_lobby_open_finish (SkLobby *lobby, GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
