#include "app/window/files/save-or-copy.h"

#include "app/window/files/file-chooser.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"
#include "app/window/widgets/toasts.h"
#include "core/base/durable-file.h"
#include "core/base/job.h"
#include "core/store/history/export.h"

#define NEW_FILE_MODE 0666

void
sk_copy_game (GtkWidget *widget, const SkRecord *record)
{
  g_autofree char *text = sk_record_to_text (record);

  sk_copy (widget, text, _ ("Game copied"));
}

/* A request to save a file. The worker uses neither the window nor the job. */
typedef struct {
  GBytes *bytes;      /* The contents, or NULL for an export */
  char *archive_path; /* What to export */
  GtkWindow *window;  /* Weak */
  const char *extension;
  GFile *file;
  SkLanguage language;
  SkJob *job;
  gboolean is_saved;
  GError *error; /* Why it is not saved, or which games a saved export lacks */
} Save;

static GSList *running; /* Of Save */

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
  sk_export (save->archive_path, sk_replacement_stream (replacement), save->language, FALSE,
             &error);
  is_saved = (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT)) &&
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

  running = g_slist_remove (running, save);
  g_application_release (g_application_get_default ());
  if (window == NULL || !gtk_widget_get_visible (window))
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

  g_clear_weak_pointer (&save->window);
  g_clear_object (&save->file);
  g_bytes_unref (save->bytes);
  g_free (save->archive_path);
  g_clear_error (&save->error);
  g_free (save);
}

/* If the window is closed meanwhile, the application keeps running until the file is saved. */
static void
start_saving (Save *save)
{
  static const SkJobFuncs funcs = { save_run, save_done, save_free };

  save->language = sk_language_current ();
  running = g_slist_prepend (running, save);
  g_application_hold (g_application_get_default ());
  sk_job_start (&save->job, &funcs, save, NULL);
}

void
sk_save_flush (void)
{
  while (running != NULL)
    sk_job_wait (&((Save *) running->data)->job);
}

static void
on_replace_answered (Save *save, const char *response)
{
  if (g_str_equal (response, "confirm"))
    start_saving (save);
  else
    save_free (save);
}

/* "notes.txt" has an extension, and "round 1.2" has none. Returns whether one was added. */
static gboolean
add_extension (Save *save)
{
  g_autofree char *uri = g_file_get_uri (save->file);
  g_autofree char *whole = g_strconcat (uri, save->extension, NULL);

  if (g_regex_match_simple ("\\.[[:alpha:]]+$", uri, 0, 0) ||
      g_file_query_exists (save->file, NULL))
    return FALSE;
  g_object_unref (save->file);
  save->file = g_file_new_for_uri (whole);
  return TRUE;
}

static void
on_file_chosen (GtkFileChooser *chooser, int response, Save *save)
{
  save->file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  if (save->file == NULL) {
    save_free (save);
  } else if (add_extension (save) && g_file_query_exists (save->file, NULL)) {
    /* The chooser checked only the name as it was typed. */
    g_autofree char *name = g_file_get_parse_name (save->file);

    g_signal_connect_swapped (
        sk_confirm (GTK_WIDGET (save->window), _ ("Replace the File?"), name, _ ("_Replace")),
        "response", G_CALLBACK (on_replace_answered), save);
  } else {
    start_saving (save);
  }
}

/* Takes what @contents holds. A file with no extension gets that of the suggested @name. */
static void
ask_where (GtkWindow *window, const char *title, const char *name, Save contents)
{
  gpointer chooser = sk_file_chooser_new (window, title, GTK_FILE_CHOOSER_ACTION_SAVE);
  Save *save = g_memdup2 (&contents, sizeof contents);

  g_set_weak_pointer (&save->window, window);
  save->extension = g_intern_string (strrchr (name, '.'));
  sk_file_chooser_add_filters (chooser, save->extension);
  gtk_file_chooser_set_current_name (chooser, name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), save);
  gtk_native_dialog_show (chooser);
}

void
sk_save_game (GtkWindow *window, SkTable *table, SkStudy *study)
{
  g_autoptr (SkRecord) record =
      study ? sk_study_to_record (study) : sk_table_to_record (table, sk_language_current ());
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_local (sk_table_started (table));
  g_autofree char *name =
      started ? g_date_time_format (started, "%F-%H%M" SK_RECORD_EXTENSION) : NULL;
  char *text = sk_record_to_text (record);

  ask_where (window, _ ("Save the Game"), name ? name : SK_RECORD_EXTENSION,
             (Save){ g_bytes_new_take (text, strlen (text)) });
}

void
sk_save_picture (GtkWindow *window, const char *name, GBytes *picture)
{
  ask_where (window, _ ("Save the Picture"), name, (Save){ picture });
}

void
sk_save_history (GtkWindow *window, const char *archive_path)
{
  g_autofree char *name = g_strconcat (_ ("History"), SK_RECORD_EXTENSION, NULL);

  ask_where (window, _ ("Export All Games"), name,
             (Save){ .archive_path = g_strdup (archive_path) });
}
