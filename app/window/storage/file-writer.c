#include "app/window/storage/file-writer.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "core/base/durable-file.h"
#include "core/base/job.h"
#include "core/base/text-file.h"

typedef struct {
  const char *path; /* Interned */
  const char *failure_message;
  GBytes *text;         /* The latest, or NULL to remove the file */
  gboolean has_changed; /* Since the job began */
  SkJob *job;
  GError *error; /* Of the last write */
} File;

typedef struct {
  const char *path;
  GBytes *text;
  GError *error;
} Write;

static GSList *files;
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
  g_auto (GStrv) report = data;

  if (reporter != NULL)
    reporter (report[1], report[0], reporter_data);
}

void
sk_file_writer_report (const char *heading, const char *message)
{
  g_idle_add_once (deliver_report,
                   g_strdupv ((char **) (const char *[]){ message, heading, NULL }));
}

char *
sk_file_unsaved_heading (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return g_strdup_printf (_ ("“%s” Is Not Being Saved"), name);
}

static void
write_run (gpointer data, SkJob *job)
{
  Write *write = data;
  g_autoptr (GFile) target = g_file_new_for_path (write->path);
  g_autofree char *folder = g_path_get_dirname (write->path);

  if (write->text == NULL) {
    g_unlink (write->path);
    return;
  }
  g_mkdir_with_parents (folder, 0700); /* If this fails, so does the write, with the reason. */
  if (!sk_file_replace (target, write->text, 0600, &write->error))
    g_debug ("Could not write %s: %s", write->path, write->error->message);
}

static void start_write (File *file);

/* Only the first of a series of failures is reported. */
static void
write_done (gpointer owner, gpointer data)
{
  File *file = owner;
  g_autofree Write *write = data;

  if (write->error != NULL && file->error == NULL) {
    g_autofree char *heading = sk_file_unsaved_heading (file->path);
    g_autofree char *usual = g_strjoin (": ", heading, write->error->message, NULL);

    sk_file_writer_report (NULL, file->failure_message ? _ (file->failure_message) : usual);
  }
  g_clear_error (&file->error);
  file->error = write->error;
  g_bytes_unref (write->text);
  if (file->has_changed)
    start_write (file);
}

static void
start_write (File *file)
{
  static const SkJobFuncs funcs = { write_run, write_done };
  Write write = { file->path, file->text ? g_bytes_ref (file->text) : NULL };

  file->has_changed = FALSE;
  sk_job_start (&file->job, &funcs, g_memdup2 (&write, sizeof write), file);
}

static File *
get_file (const char *path)
{
  for (GSList *link = files; link; link = link->next)
    if (g_str_equal (((File *) link->data)->path, path))
      return link->data;
  files = g_slist_prepend (files, g_memdup2 (&(File){ g_intern_string (path) }, sizeof (File)));
  return files->data;
}

GString *
sk_file_writer_read (const char *path, GError **error)
{
  File *file = get_file (path);

  if (file->job == NULL && file->error == NULL)
    return sk_text_load (path, error);
  if (file->text == NULL)
    return g_string_new (NULL);
  return g_string_new_len (g_bytes_get_data (file->text, NULL),
                           (gssize) g_bytes_get_size (file->text));
}

void
sk_file_writer_write (const char *path, GString *text)
{
  File *file = get_file (path);

  g_bytes_unref (file->text);
  file->text = text ? g_string_free_to_bytes (text) : NULL;
  file->has_changed = TRUE;
  if (file->job == NULL)
    start_write (file);
}

gboolean
sk_file_writer_has_failed (const char *path)
{
  return get_file (path)->error != NULL;
}

void
sk_file_writer_set_failure_message (const char *path, const char *message)
{
  get_file (path)->failure_message = message;
}

void
sk_file_writer_flush (void)
{
  for (GSList *link = files; link; link = link->next) {
    File *file = link->data;

    while (file->job != NULL)
      sk_job_wait (&file->job);
    if (file->error != NULL) {
      start_write (file);
      sk_job_wait (&file->job);
    }
    if (file->error != NULL)
      g_printerr ("surakarta: %s: %s\n", file->path, file->error->message);
  }
}
