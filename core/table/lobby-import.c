/* Runs imports as jobs, and opens a collection's game at a table. */
#include "core/table/lobby-private.h"

/* A cancelled job may still be reading its collection, and only one thread may do so at a time. */
static SkJobQueue queue = { .threads = 1 };

typedef struct {
  SkLobby *lobby;
  SkImport *import;
  SkImportCounts *counts; /* The owner's */
  SkImportCallback callback;
  gboolean has_added;
  GError *error;
} AddJob;

static void
read_batch (gpointer data, SkJob *job)
{
  AddJob *add = data;

  if (!add->error && sk_import_read_batch (add->import, sk_job_cancellable (job), &add->error))
    sk_job_yield (job);
}

/* Runs on the main thread between two reads. */
static void
store_batch (gpointer owner, gpointer data)
{
  AddJob *add = data;

  sk_import_store_batch (add->import, add->lobby->archive, add->counts, &add->error);
  add->has_added = add->counts->added > 0;
}

static void
finish_adding (gpointer owner, gpointer data)
{
  AddJob *add = data;

  add->callback (owner, add->error);
}

/* The signal is emitted here because a cancelled job has changed the history too. */
static void
add_job_free (gpointer data)
{
  AddJob *add = data;

  if (add->has_added)
    g_signal_emit_by_name (add->lobby, "history-changed");
  sk_import_free (add->import);
  g_object_unref (add->lobby);
  g_clear_error (&add->error);
  g_free (add);
}

void
sk_lobby_add_all (SkLobby *self, SkCollection *collection, SkImportCounts *counts, SkJob **slot,
                  SkImportCallback callback, gpointer owner)
{
  static const SkJobFuncs funcs = { read_batch, finish_adding, add_job_free, store_batch };
  AddJob add = { g_object_ref (self), sk_import_new (collection, self->path), counts, callback };

  *counts = (SkImportCounts){ 0 };
  sk_job_enqueue (&queue, NULL, slot, &funcs, g_memdup2 (&add, sizeof add), owner);
}

typedef struct {
  SkLobby *lobby;
  char *path;
  SkCollection *collection;
  guint index;
  SkOpenCallback callback;
  SkRecord *record;
  char *id; /* Of the same game in the archive, or NULL */
} OpenJob;

static void
find_game (gpointer data, SkJob *job)
{
  OpenJob *open = data;

  open->record = sk_collection_read (open->collection, open->index);
  open->id = sk_import_find_game (open->path, open->record);
}

static void
open_table (gpointer owner, gpointer data)
{
  OpenJob *open = data;
  SkTable *table = open->id ? sk_lobby_load (open->lobby, open->id, NULL) : NULL;

  if (table != NULL && !sk_import_is_redundant (table->state, open->record))
    g_clear_object (&table);
  open->callback (owner, table ? table : sk_lobby_import (open->lobby, open->record));
}

static void
open_job_free (gpointer data)
{
  OpenJob *open = data;

  g_object_unref (open->lobby);
  g_free (open->path);
  sk_collection_unref (open->collection);
  sk_record_free (open->record);
  g_free (open->id);
  g_free (open);
}

void
sk_lobby_open (SkLobby *self, SkCollection *collection, guint index, SkOpenCallback callback,
               gpointer owner)
{
  static const SkJobFuncs funcs = { find_game, open_table, open_job_free };
  OpenJob open = { g_object_ref (self), g_strdup (self->path), sk_collection_ref (collection),
                   index, callback };

  sk_job_enqueue (&queue, NULL, NULL, &funcs, g_memdup2 (&open, sizeof open), owner);
}
