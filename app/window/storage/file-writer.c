#include "app/window/storage/file-writer.h"

#include "core/base/durable-file.h"
#include "core/base/text-file.h"

typedef struct {
  const char *path;
  GBytes *unsaved;  /* Or NULL. Guarded by the lock. */
  gboolean failing; /* The worker's own */
} File;

typedef struct {
  const char *path;
  char *why;
  gboolean unreadable;
} Report;

static GHashTable *files;
static GThreadPool *worker;
static GMutex lock;
static SkFileReportFunc reporter;
static gpointer reporter_data;

void
sk_file_writer_set_reporter (SkFileReportFunc report, gpointer data)
{
  reporter = report;
  reporter_data = data;
}

static void
deliver_report (gpointer data)
{
  g_autofree Report *report = data;

  if (reporter != NULL)
    reporter (report->path, report->why, report->unreadable, reporter_data);
  g_free (report->why);
}

void
sk_file_writer_report (const char *path, const char *why, gboolean unreadable)
{
  Report report = { g_intern_string (path), g_strdup (why), unreadable };

  g_idle_add_once (deliver_report, g_memdup2 (&report, sizeof report));
}

static GBytes *
ref_unsaved (File *file)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  return file->unsaved ? g_bytes_ref (file->unsaved) : NULL;
}

static void
save (gpointer data, gpointer unused)
{
  File *file = data;
  g_autoptr (GBytes) bytes = ref_unsaved (file);
  g_autoptr (GFile) target = g_file_new_for_path (file->path);
  g_autofree char *folder = g_path_get_dirname (file->path);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = NULL;
  g_autoptr (GError) error = NULL;

  if (bytes == NULL)
    return;
  g_mkdir_with_parents (folder, 0700); /* If this fails, so does the writing, which says why. */
  if (!sk_file_replace (target, bytes, 0600, &error) && !file->failing)
    sk_file_writer_report (file->path, error->message, FALSE);
  file->failing = error != NULL;

  locker = g_mutex_locker_new (&lock);
  if (!file->failing && file->unsaved == bytes)
    g_clear_pointer (&file->unsaved, g_bytes_unref);
}

static File *
find_file (const char *path)
{
  path = g_intern_string (path);
  if (files == NULL)
    files = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (files, path))
    g_hash_table_insert (files, (gpointer) path, g_memdup2 (&(File){ path }, sizeof (File)));
  return g_hash_table_lookup (files, path);
}

GString *
sk_file_writer_read (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = ref_unsaved (find_file (path));

  if (bytes == NULL)
    return sk_text_load (path, error);
  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

void
sk_file_writer_write (const char *path, GString *text)
{
  File *file = find_file (path);

  g_mutex_lock (&lock);
  g_clear_pointer (&file->unsaved, g_bytes_unref);
  file->unsaved = g_string_free_to_bytes (text);
  g_mutex_unlock (&lock);
  if (worker == NULL)
    worker = g_thread_pool_new (save, NULL, 1, FALSE, NULL);
  g_thread_pool_push (worker, file, NULL);
}

static void
retry (gpointer path, gpointer file, gpointer unused)
{
  save (file, NULL);
}

void
sk_file_writer_flush (void)
{
  if (worker == NULL)
    return;
  g_thread_pool_free (g_steal_pointer (&worker), FALSE, TRUE);
  g_hash_table_foreach (files, retry, NULL);
}
