#include "app/window/files/open-or-paste.h"

#include "app/window/files/encoding-dialog.h"
#include "app/window/files/file-chooser.h"
#include "app/window/files/game-picker.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/link-detection.h"
#include "app/window/widgets/message-dialogs.h"
#include "core/base/job.h"
#include "core/rules/notation/notation.h"

/* A request to open games. It holds a reference to the window, which may close before the job is
 * done. The worker uses neither the window nor the session. */
typedef struct {
  GtkWindow *window;
  SkSession *session;
  SkLanguage language;
  GPtrArray *files;         /* NULL for the clipboard */
  GBytes *bytes;            /* From the clipboard */
  GHashTable *encodings;    /* By file, those that the player has chosen */
  GPtrArray *undecoded;     /* The files that the last attempt could not decode */
  SkCollection *collection; /* What that attempt found */
  GError *error;            /* Set if the games exceed the limits */
} Request;

static Request *
request_new (GtkWindow *window, SkSession *session)
{
  Request *request = g_new0 (Request, 1);

  request->window = g_object_ref (window);
  request->language = sk_language_current ();
  request->session = g_object_ref (session);
  request->encodings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  request->undecoded = g_ptr_array_new ();
  return request;
}

static void
request_free (Request *request)
{
  g_clear_object (&request->window);
  g_clear_object (&request->session);
  g_clear_pointer (&request->files, g_ptr_array_unref);
  g_clear_pointer (&request->bytes, g_bytes_unref);
  g_hash_table_unref (request->encodings);
  g_ptr_array_unref (request->undecoded);
  g_clear_pointer (&request->collection, sk_collection_unref);
  g_clear_error (&request->error);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_free)

static void
report_unreadable (Request *request, const char *reason)
{
  guint files = request->files ? request->files->len : 0;
  g_autofree char *name = files == 1 ? sk_file_display_name (request->files->pdata[0]) : NULL;
  g_autofree char *heading =
      name ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
           : g_strdup (files ? _ ("Could Not Open the Files") : _ ("Could Not Paste"));

  sk_alert (GTK_WIDGET (request->window), heading, reason);
}

static void
read_games (gpointer data, SkJob *job)
{
  Request *request = data;
  SkCollection *collection = request->collection = sk_collection_new (request->language);
  gboolean fits;

  /* The system's own messages come through gettext, whose language is set for each thread. */
  sk_language_apply_to_thread (request->language);
  fits = request->files ||
         sk_collection_add_bytes (collection, request->bytes, NULL, NULL, &request->error);
  for (guint i = 0; fits && request->files && i < request->files->len; i++) {
    GFile *file = request->files->pdata[i];
    g_autofree char *name = sk_file_display_name (file);
    guint before = collection->n_undecoded;

    fits = sk_collection_add_file (collection, file, g_hash_table_lookup (request->encodings, file),
                                   name, &request->error);
    if (collection->n_undecoded > before)
      g_ptr_array_add (request->undecoded, file);
  }
}

static void start_reading (Request *request);

/* With no encoding, the games that could be read are still offered. */
static void
on_encoding_chosen (gpointer data, const char *response)
{
  g_autoptr (Request) request = data;

  if (g_str_equal (response, "close")) {
    if (request->collection->titles->len > 0)
      sk_game_picker_open (request->window, request->session, request->collection);
    return;
  }
  for (guint i = 0; i < request->undecoded->len; i++)
    g_hash_table_insert (request->encodings, request->undecoded->pdata[i], g_strdup (response));
  g_ptr_array_set_size (request->undecoded, 0);
  g_clear_pointer (&request->collection, sk_collection_unref);
  start_reading (g_steal_pointer (&request));
}

static void
on_games_read (gpointer unused, gpointer data)
{
  g_autoptr (Request) request = data;
  SkCollection *collection = request->collection;
  GtkWindow *window = request->window;

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (request->error != NULL) {
    report_unreadable (request, request->error->message);
  } else if (request->undecoded->len > 0) {
    const char *fault = collection->faults->pdata[collection->undecoded];

    g_signal_connect_swapped (sk_choose_encoding (window, collection->undecoded_file, fault),
                              "response", G_CALLBACK (on_encoding_chosen),
                              g_steal_pointer (&request));
  } else if (collection->titles->len == 0 && collection->faults->len == 1) {
    const char *fault = collection->faults->pdata[0];

    /* The heading names the file. */
    report_unreadable (request, request->files ? strrchr (fault, '\n') + 1 : fault);
  } else {
    sk_game_picker_open (window, request->session, collection);
  }
}

/* Takes @request. */
static void
start_reading (Request *request)
{
  static const SkJobFuncs funcs = { read_games, on_games_read };

  sk_job_start (NULL, &funcs, request, NULL);
}

void
sk_open_files (GtkWindow *window, GListModel *files, SkSession *session)
{
  Request *request = request_new (window, session);

  request->files = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (request->files, g_list_model_get_item (files, i));
  start_reading (request);
}

static void
on_files_chosen (gpointer chooser, int response, SkSession *session)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  if (files != NULL && g_list_model_get_n_items (files) > 0)
    sk_open_files (gtk_native_dialog_get_transient_for (chooser), files, session);
}

void
sk_open_chosen_files (GtkWindow *window, SkSession *session)
{
  gpointer chooser = sk_file_chooser_new (window, _ ("Open a Game"), GTK_FILE_CHOOSER_ACTION_OPEN);

  /* The championship's records are .txt files. */
  gtk_file_filter_add_suffix (sk_file_chooser_add_filters (chooser, SK_RECORD_EXTENSION), "txt");
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  g_signal_connect_object (chooser, "response", G_CALLBACK (on_files_chosen), session, 0);
  gtk_native_dialog_show (chooser);
}

static void
start_from_position (Request *request, const char *text)
{
  SkChoices choices = sk_choices_load_local (sk_session_settings (request->session));
  g_autoptr (GError) error = NULL;
  SkPosition position;

  if (!sk_position_parse (text, &position, request->language, &error)) {
    report_unreadable (request, error->message);
    return;
  }
  choices.start = &position;
  choices.side = position.turn;
  sk_session_start (request->session, &choices, NULL);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text == NULL) {
    report_unreadable (request, _ ("The clipboard holds no text."));
  } else if (sk_open_link (GTK_WIDGET (request->window), text)) {
    return;
  } else if (g_regex_match_simple ("^\\W*[wb.…1-8]+/[^\\s/]*/[^\\s/]*/", text, G_REGEX_CASELESS,
                                   0)) {
    start_from_position (request, text);
  } else {
    request->bytes = g_bytes_new (text, strlen (text));
    start_reading (g_steal_pointer (&request));
  }
}

void
sk_open_clipboard (GtkWindow *window, SkSession *session)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_pasted,
                                 request_new (window, session));
}
