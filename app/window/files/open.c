#include "app/window/files/open.h"

#include "app/window/files/encoding-dialog.h"
#include "app/window/files/file-chooser.h"
#include "app/window/files/game-picker.h"
#include "app/window/model/wording.h"
#include "app/window/widgets/messages.h"
#include "core/rules/notation/notation.h"

/* One reading. It holds the window, which may have closed by the time the work is done. */
typedef struct {
  GtkWindow *window;
  SkSession *session;
  SkLanguage language;
  GPtrArray *files;         /* NULL for the clipboard */
  GBytes *bytes;            /* From the clipboard */
  GHashTable *encodings;    /* By file, those that the player has chosen */
  GPtrArray *undecoded;     /* The files that the last reading could not decode */
  SkCollection *collection; /* What it found */
} Errand;

static Errand *
errand_new (GtkWindow *window, SkSession *session)
{
  Errand *errand = g_new0 (Errand, 1);

  errand->window = g_object_ref (window);
  errand->language = sk_language_current ();
  errand->session = g_object_ref (session);
  errand->encodings = g_hash_table_new (NULL, NULL);
  errand->undecoded = g_ptr_array_new ();
  return errand;
}

static void
errand_free (Errand *errand)
{
  g_clear_object (&errand->window);
  g_clear_object (&errand->session);
  g_clear_pointer (&errand->files, g_ptr_array_unref);
  g_clear_pointer (&errand->bytes, g_bytes_unref);
  g_hash_table_unref (errand->encodings);
  g_ptr_array_unref (errand->undecoded);
  g_clear_pointer (&errand->collection, sk_collection_unref);
  g_free (errand);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Errand, errand_free)

static void
report_unreadable (Errand *errand, const char *reason)
{
  guint files = errand->files ? errand->files->len : 0;
  g_autofree char *name = files == 1 ? sk_file_display_name (errand->files->pdata[0]) : NULL;
  g_autofree char *heading =
      name ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
           : g_strdup (files ? _ ("Could Not Open the Files") : _ ("Could Not Paste"));

  sk_alert (GTK_WIDGET (errand->window), heading, reason);
}

static void
read_games (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Errand *errand = data;
  g_autoptr (SkCollection) collection = sk_collection_new (errand->language);
  GError *error = NULL;
  gboolean fits;

  /* The system's own messages come through gettext, whose language is set for each thread. */
  sk_language_apply_to_thread (errand->language);
  fits = errand->files || sk_collection_add_bytes (collection, errand->bytes, NULL, NULL, &error);
  for (guint i = 0; fits && errand->files && i < errand->files->len; i++) {
    GFile *file = errand->files->pdata[i];
    g_autofree char *name = sk_file_display_name (file);
    guint before = collection->n_undecoded;

    fits = sk_collection_add_file (collection, file, g_hash_table_lookup (errand->encodings, file),
                                   name, &error);
    if (collection->n_undecoded > before)
      g_ptr_array_add (errand->undecoded, file);
  }

  if (fits)
    g_task_return_pointer (task, g_steal_pointer (&collection),
                           (GDestroyNotify) sk_collection_unref);
  else
    g_task_return_error (task, error);
}

static void start_reading (Errand *errand);

/* With no encoding, the games that could be read are still offered. */
static void
on_encoding_chosen (const char *encoding, gpointer data)
{
  g_autoptr (Errand) errand = data;

  if (encoding == NULL) {
    if (errand->collection->titles->len > 0)
      sk_game_picker_open (errand->window, errand->session, errand->collection);
    return;
  }
  for (guint i = 0; i < errand->undecoded->len; i++)
    g_hash_table_insert (errand->encodings, errand->undecoded->pdata[i], (gpointer) encoding);
  g_ptr_array_set_size (errand->undecoded, 0);
  g_clear_pointer (&errand->collection, sk_collection_unref);
  start_reading (g_steal_pointer (&errand));
}

static void
on_games_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Errand) errand = data;
  g_autoptr (GError) error = NULL;
  SkCollection *collection = errand->collection =
      g_task_propagate_pointer (G_TASK (result), &error);
  GtkWindow *window = errand->window;

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (collection == NULL) {
    report_unreadable (errand, error->message);
  } else if (errand->undecoded->len > 0) {
    sk_choose_encoding (window, collection->undecoded_file,
                        collection->faults->pdata[collection->undecoded], on_encoding_chosen,
                        g_steal_pointer (&errand));
  } else if (collection->titles->len == 0 && collection->faults->len == 1) {
    const char *fault = collection->faults->pdata[0];

    /* The heading names the file. */
    report_unreadable (errand, errand->files ? strrchr (fault, '\n') + 1 : fault);
  } else {
    sk_game_picker_open (window, errand->session, collection);
  }
}

static void
start_reading (Errand *errand)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_games_read, errand);

  g_task_set_task_data (task, errand, NULL);
  g_task_run_in_thread (task, read_games);
}

void
sk_open_files (GtkWindow *window, SkSession *session, GListModel *files)
{
  Errand *errand = errand_new (window, session);

  errand->files = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (errand->files, g_list_model_get_item (files, i));
  start_reading (errand);
}

static void
open_chosen (GtkWindow *window, GListModel *files, gpointer session)
{
  sk_open_files (window, session, files);
}

void
sk_choose_and_open_files (GtkWindow *window, SkSession *session)
{
  sk_choose_record_files (window, open_chosen, g_object_ref (session), g_object_unref);
}

static void
start_from_position (Errand *errand, const char *text)
{
  SkChoices choices = sk_choices_load_local (sk_session_settings (errand->session));
  g_autoptr (GError) error = NULL;
  SkPosition position;

  if (!sk_position_parse (text, &position, errand->language, &error)) {
    report_unreadable (errand, error->message);
    return;
  }
  choices.start = &position;
  choices.side = position.turn;
  sk_session_start (errand->session, &choices, NULL);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (Errand) errand = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text == NULL) {
    report_unreadable (errand, _ ("The clipboard holds no text."));
  } else if (sk_open_link (GTK_WIDGET (errand->window), text)) {
    return;
  } else if (g_regex_match_simple ("^\\W*[wb.…1-8]+/[^\\s/]*/[^\\s/]*/", text, G_REGEX_CASELESS,
                                   0)) {
    start_from_position (errand, text);
  } else {
    errand->bytes = g_bytes_new (text, strlen (text));
    start_reading (g_steal_pointer (&errand));
  }
}

void
sk_open_clipboard (GtkWindow *window, SkSession *session)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_pasted,
                                 errand_new (window, session));
}
