#include "app/window/files/file-chooser.h"

#include <glib/gi18n-lib.h>

#include "app/window/widgets/messages.h"
#include "core/record/record.h"

typedef struct {
  SkFileChosenFunc chosen;
  gpointer data;
  GDestroyNotify destroy;
  GtkWindow *window;
  const char *extension; /* Of a file to save */
  GFile *file;
  SkFilesChosenFunc several_chosen; /* In place of @chosen */
} Request;

static void
finish (Request *request, gboolean accepted)
{
  if (accepted)
    request->chosen (request->window, request->file, request->data);
  request->destroy (request->data);
  g_clear_object (&request->file);
  g_free (request);
}

static void
on_replace_answered (Request *request, const char *response)
{
  finish (request, g_str_equal (response, "confirm"));
}

/* The chooser checked only the name as typed, so ask again if the full name exists. */
static void
finish_with_extension (Request *request)
{
  g_autoptr (GFile) typed = request->file;
  g_autofree char *uri = g_file_get_uri (typed);
  g_autofree char *whole = g_strconcat (uri, request->extension, NULL);
  g_autofree char *name = NULL;

  request->file = g_file_new_for_uri (whole);
  if (!g_file_query_exists (request->file, NULL)) {
    finish (request, TRUE);
    return;
  }
  name = g_file_get_parse_name (request->file);
  g_signal_connect_swapped (
      sk_confirm (GTK_WIDGET (request->window), _ ("Replace the File?"), name, _ ("_Replace")),
      "response", G_CALLBACK (on_replace_answered), request);
}

/* "notes.txt" has one, and "round 1.2" has none. */
static gboolean
lacks_extension (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  return !g_regex_match_simple ("\\.[[:alpha:]]+$", uri, 0, 0) && !g_file_query_exists (file, NULL);
}

static void
on_response (GtkFileChooser *chooser, int response, Request *request)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  if (files != NULL && request->several_chosen == NULL)
    request->file = g_list_model_get_item (files, 0);
  else if (files != NULL && g_list_model_get_n_items (files) > 0)
    request->several_chosen (request->window, files, request->data);
  if (request->file != NULL &&
      gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE &&
      lacks_extension (request->file))
    finish_with_extension (request);
  else
    finish (request, request->file != NULL);
  g_object_unref (chooser);
}

/* The filter belongs to @chooser. */
static GtkFileFilter *
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
  return filter;
}

static void
show (GtkFileChooserNative *chooser, Request request)
{
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response),
                    g_memdup2 (&request, sizeof request));
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
sk_choose_file_to_save (GtkWindow *window, const char *title, const char *suggested_name,
                        SkFileChosenFunc chosen, gpointer data, GDestroyNotify destroy)
{
  const char *extension = g_intern_string (strrchr (suggested_name, '.'));
  g_autofree char *pattern = g_strconcat ("*", extension, NULL);
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, window, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"), _ ("_Cancel"));

  add_filter (GTK_FILE_CHOOSER (chooser),
              g_str_equal (extension, SK_RECORD_EXTENSION) ? _ ("Surakarta games") : pattern,
              pattern);
  add_filter (GTK_FILE_CHOOSER (chooser), _ ("All files"), "*");
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested_name);
  show (chooser, (Request){ chosen, data, destroy, window, extension });
}

void
sk_choose_program_file (GtkWindow *window, SkFileChosenFunc chosen, gpointer data,
                        GDestroyNotify destroy)
{
  show (gtk_file_chooser_native_new (_ ("Choose a Program"), window, GTK_FILE_CHOOSER_ACTION_OPEN,
                                     _ ("_Open"), _ ("_Cancel")),
        (Request){ chosen, data, destroy, window });
}

void
sk_choose_record_files (GtkWindow *window, SkFilesChosenFunc chosen, gpointer data,
                        GDestroyNotify destroy)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      _ ("Open a Game"), window, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Open"), _ ("_Cancel"));

  /* The championship's records are .txt files. */
  gtk_file_filter_add_suffix (
      add_filter (GTK_FILE_CHOOSER (chooser), _ ("Surakarta games"), "*" SK_RECORD_EXTENSION),
      "txt");
  add_filter (GTK_FILE_CHOOSER (chooser), _ ("All files"), "*");
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  show (chooser, (Request){ NULL, data, destroy, window, .several_chosen = chosen });
}

char *
sk_file_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name ? name : "");
}
