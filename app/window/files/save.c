#include "app/window/files/save.h"

#include "app/window/files/file-chooser.h"
#include "app/window/model/wording.h"
#include "app/window/widgets/messages.h"
#include "core/base/durable-file.h"
#include "core/base/job.h"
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

/* A file that is being saved. It holds a reference to the window, which may close meanwhile. The
 * worker does not use the window. */
typedef struct {
  GtkWindow *window;
  GFile *file;
  GBytes *bytes;      /* The contents, or NULL for an export */
  char *archive_path; /* What to export */
  SkLanguage language;
  gboolean is_saved;
  GError *error; /* Why it is not saved, or which games a saved export lacks */
} Save;

/* An incomplete export is saved too. */
static gboolean
export_history (Save *save)
{
  g_autoptr (SkReplacement) replacement =
      sk_replacement_new (save->file, NEW_FILE_MODE, &save->error);
  g_autoptr (GError) error = NULL;
  gboolean is_saved;

  if (replacement == NULL)
    return FALSE;
  sk_export (save->archive_path, sk_replacement_stream (replacement), save->language, &error);
  is_saved =
      (error == NULL || g_error_matches (error, SK_EXPORT_ERROR, SK_EXPORT_ERROR_INCOMPLETE)) &&
      sk_replacement_commit (replacement, &save->error);
  if (save->error == NULL)
    save->error = g_steal_pointer (&error);
  return is_saved;
}

static void
save_run (gpointer data, SkJob *job)
{
  Save *save = data;

  sk_language_apply_to_thread (save->language);
  save->is_saved = save->bytes
                       ? sk_file_replace (save->file, save->bytes, NEW_FILE_MODE, &save->error)
                       : export_history (save);
}

static void
save_done (gpointer unused, gpointer data)
{
  Save *save = data;
  GtkWidget *window = GTK_WIDGET (save->window);
  g_autofree char *name = sk_file_display_name (save->file);
  g_autofree char *message =
      g_strdup_printf (save->is_saved ? _ ("Saved “%s”") : _ ("Could Not Save “%s”"), name);

  if (!gtk_widget_get_visible (window))
    return;
  if (!save->is_saved)
    sk_alert (window, message, sk_play_error_sentence (save->error, sk_language_current ()));
  else if (save->error != NULL)
    sk_alert (window, _ ("Saved, but Some Games Are Missing"), save->error->message);
  else
    sk_toast (window, message);
}

static void
save_free (gpointer data)
{
  Save *save = data;

  g_object_unref (save->window);
  g_object_unref (save->file);
  g_bytes_unref (save->bytes);
  g_free (save->archive_path);
  g_clear_error (&save->error);
  g_free (save);
  g_application_release (g_application_get_default ());
}

/* Takes what @save holds. The application keeps running until the file is saved. */
static void
start_saving (Save save)
{
  static const SkJobFuncs funcs = { save_run, save_done, save_free };

  save.language = sk_language_current ();
  g_application_hold (g_application_get_default ());
  sk_job_start (NULL, &funcs, g_memdup2 (&save, sizeof save), NULL);
}

static void
save_bytes (GtkWindow *window, GFile *file, gpointer bytes)
{
  start_saving ((Save){ g_object_ref (window), g_object_ref (file), g_bytes_ref (bytes) });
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
  start_saving (
      (Save){ g_object_ref (window), g_object_ref (file), NULL, g_strdup (archive_path) });
}

void
sk_save_history (GtkWindow *window, const char *archive_path)
{
  g_autofree char *name = g_strconcat (_ ("History"), SK_RECORD_EXTENSION, NULL);

  sk_choose_file_to_save (window, _ ("Export All Games"), name, save_history,
                          g_strdup (archive_path), g_free);
}
