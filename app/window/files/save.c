#include "app/window/files/save.h"

#include "app/window/files/file-chooser.h"
#include "app/window/model/wording.h"
#include "app/window/widgets/messages.h"
#include "core/base/durable-file.h"
#include "core/rules/notation/notation.h"
#include "core/store/history/export.h"

#define NEW_FILE_MODE 0666

void
sk_copy_game (GtkWidget *widget, const SkRecord *record)
{
  g_autofree char *text = sk_record_to_text (record);

  sk_copy (widget, text, _ ("Game copied"));
}

void
sk_copy_position (GtkWidget *widget, const SkPosition *position)
{
  sk_copy (widget, sk_position_text (position).text, _ ("Position copied"));
}

/* One file on its way to the disk. It holds the window, which may close meanwhile. */
typedef struct {
  GtkWindow *window;
  GFile *file;
  SkLanguage language;
  GBytes *bytes;              /* What to write, or else */
  SkReplacement *replacement; /* where to export */
  char *archive_path;
  GError *missing; /* Games that an export lacks, or NULL */
} Job;

/* The application runs until the job is finished. */
static Job *
job_new (GtkWindow *window, GFile *file)
{
  Job job = { g_object_ref (window), g_object_ref (file), sk_language_current () };

  g_application_hold (g_application_get_default ());
  return g_memdup2 (&job, sizeof job);
}

static void
report (Job *job, const GError *error)
{
  GtkWidget *window = GTK_WIDGET (job->window);
  g_autofree char *name = sk_file_display_name (job->file);
  g_autofree char *message =
      g_strdup_printf (error ? _ ("Could Not Save “%s”") : _ ("Saved “%s”"), name);

  if (error != NULL)
    sk_alert (window, message, sk_play_error_sentence (error, sk_language_current ()));
  else if (job->missing != NULL)
    sk_alert (window, _ ("Saved, but Some Games Are Missing"), job->missing->message);
  else
    sk_toast (window, message);
}

static void
finish (Job *job, const GError *error)
{
  if (gtk_widget_get_visible (GTK_WIDGET (job->window)))
    report (job, error);
  g_object_unref (job->window);
  g_object_unref (job->file);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  g_clear_pointer (&job->replacement, sk_replacement_free);
  g_free (job->archive_path);
  g_clear_error (&job->missing);
  g_free (job);
  g_application_release (g_application_get_default ());
}

/* An incomplete export is saved too. */
static gboolean
export_history (Job *job, GError **error)
{
  sk_export (job->archive_path, sk_replacement_stream (job->replacement), job->language, error);
  if (g_error_matches (*error, SK_EXPORT_ERROR, SK_EXPORT_ERROR_INCOMPLETE))
    job->missing = g_steal_pointer (error);
  return *error == NULL && sk_replacement_commit (job->replacement, error);
}

static void
commit_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  sk_language_apply_to_thread (job->language);
  if (job->bytes ? sk_file_replace (job->file, job->bytes, NEW_FILE_MODE, &error)
                 : export_history (job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_committed (GObject *source, GAsyncResult *result, gpointer job)
{
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  finish (job, error);
}

static void
commit (Job *job)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_committed, job);

  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, commit_in_thread);
}

static void
save_bytes (GtkWindow *window, GFile *file, gpointer bytes)
{
  Job *job = job_new (window, file);

  job->bytes = g_bytes_ref (bytes);
  commit (job);
}

/* Takes @record. */
static void
offer_record (GtkWindow *window, SkTable *table, SkRecord *record)
{
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_local (sk_table_started (table));
  g_autofree char *name =
      started ? g_date_time_format (started, "%F-%H%M" SK_RECORD_EXTENSION) : NULL;
  char *text = sk_record_to_text (record);

  sk_record_free (record);
  sk_choose_file_to_save (window, _ ("Save the Game"), name ? name : SK_RECORD_EXTENSION,
                          save_bytes, g_bytes_new_take (text, strlen (text)),
                          (GDestroyNotify) g_bytes_unref);
}

void
sk_save_game (GtkWindow *window, SkTable *table)
{
  offer_record (window, table, sk_reviewed_record (table));
}

void
sk_save_study (GtkWindow *window, SkStudy *study)
{
  offer_record (window, study->table, sk_study_to_record (study));
}

void
sk_save_picture (GtkWindow *window, const char *name, GBytes *picture)
{
  sk_choose_file_to_save (window, _ ("Save the Picture"), name, save_bytes, picture,
                          (GDestroyNotify) g_bytes_unref);
}

static void
save_history (GtkWindow *window, GFile *file, gpointer archive_path)
{
  Job *job = job_new (window, file);
  g_autoptr (GError) error = NULL;

  job->archive_path = g_strdup (archive_path);
  job->replacement = sk_replacement_new (file, NEW_FILE_MODE, &error);
  if (job->replacement == NULL)
    finish (job, error);
  else
    commit (job);
}

void
sk_save_history (GtkWindow *window, const char *archive_path)
{
  g_autofree char *name = g_strconcat (_ ("History"), SK_RECORD_EXTENSION, NULL);

  sk_choose_file_to_save (window, _ ("Export All Games"), name, save_history,
                          g_strdup (archive_path), g_free);
}
