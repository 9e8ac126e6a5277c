/* The window's program. It parses the command line, runs one instance for each archive, sets the
 * language, and owns the objects that outlive the window. */
#include "config.h"

#include <glib-unix.h>

#include "app/settings/settings-file.h"
#include "app/window/files/open-or-paste.h"
#include "app/window/files/save-or-copy.h"
#include "app/window/model/settings.h"
#include "app/window/online/remote-games.h"
#include "app/window/storage/file-writer.h"
#include "app/window/storage/settings-sync.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/link-detection.h"
#include "app/window/widgets/message-dialogs.h"
#include "app/window/widgets/toasts.h"
#include "app/window/window.h"
#include "core/rules/notation/enum-strings.h"
#include "core/store/archive/archive.h"

#define EXIT_USAGE 2
#define KEEP_RUNNING (-1)

typedef struct {
  GApplication *application;
  char *archive_path;
  GSettings *settings;
  SkSession *session;
  SkHosting *hosting; /* NULL in a build with no API */
  SkWindow *window;
} Program;

/* Sets the language and the environment, and prepares @argv for parsing. */
static void
prepare (char **argv)
{
  SkLanguage language = sk_settings_language ();

  for (char **word = argv + 1; *word && !g_str_equal (*word, "--"); word++) {
    /* This is read before the other options, so that their help and errors are translated. */
    if (g_str_has_prefix (*word, "--lang="))
      sk_language_parse (*word + strlen ("--lang="), &language);
    else if (g_str_equal (*word, "--lang") && word[1])
      sk_language_parse (word[1], &language);
    /* GOption would take the word after an optional value for that value, even a file. */
    else if (g_str_equal (*word, "--api"))
      *word = (char *) "--api=";
  }

  /* GLib prefers GNOME Shell's own notification service, which needs a desktop file under the
   * application's id. There is none for a build folder, or with --archive. The Shell's
   * freedesktop.org service does not need one. */
  g_setenv ("GNOTIFICATION_BACKEND", "freedesktop", FALSE);
  gtk_disable_setlocale ();
  sk_language_apply (language);
  g_set_application_name ("Surakarta");
}

static void
set_language (Program *self, SkLanguage language)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->application), "language");

  if (language == sk_language_current ())
    return;
  sk_language_apply (language);
  g_simple_action_set_state (G_SIMPLE_ACTION (action),
                             g_variant_new_string (sk_languages[language].code));
  if (self->window != NULL)
    sk_window_retranslate (self->window);
}

static void
follow_language_setting (Program *self)
{
  g_autofree char *saved = g_settings_get_string (self->settings, "language");
  SkLanguage language = sk_language_of_system ();

  sk_language_parse (saved, &language);
  set_language (self, language);
}

static void
on_language_chosen (GSimpleAction *action, GVariant *code, gpointer data)
{
  Program *self = data;
  SkLanguage language;

  if (!sk_language_parse (g_variant_get_string (code, NULL), &language))
    return;
  set_language (self, language);
  g_settings_set_string (self->settings, "language", sk_languages[language].code);
}

static void
on_quit (GSimpleAction *action, GVariant *unused, gpointer data)
{
  Program *self = data;

  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
}

static gboolean
on_stop_signal (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

/* Sets @port to the value of --api, or to SK_SAVED_PORT if that is empty. */
static gboolean
parse_api_port (const char *text, int *port)
{
  *port = SK_SAVED_PORT;
  return *text == '\0' || sk_number_parse (text, 0, G_MAXUINT16, port);
}

static char *
find_option_fault (GVariantDict *options)
{
  g_autofree char *codes = sk_translation_codes (", ", "");
  const char *text;
  SkLanguage language;
  int port;

  if (g_variant_dict_lookup (options, "lang", "&s", &text) && !sk_language_parse (text, &language))
    return g_strdup_printf (_ ("--lang takes %s or en, not “%s”"), codes, text);
  if (g_variant_dict_contains (options, "api") && !SK_HAVE_API)
    return g_strdup (_ ("This copy of the game was built without the HTTP API"));
  if (g_variant_dict_lookup (options, "api", "&s", &text) && !parse_api_port (text, &port))
    return g_strdup_printf (_ ("--api takes a port from 0 to 65535, not “%s”"), text);
  return NULL;
}

/* Each archive has its own instance, and so its own name on the bus. */
static void
choose_archive (Program *self, const char *path)
{
  g_autofree char *usual = sk_lobby_default_path (SK_HOST_WINDOW);
  g_autofree char *digest = NULL;
  g_autofree char *id = NULL;

  self->archive_path = g_canonicalize_filename (path ? path : usual, NULL);
  if (path == NULL || g_str_equal (self->archive_path, usual))
    return;
  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, self->archive_path, -1);
  id = g_strdup_printf ("%s.Archive%.16s", SK_APPLICATION_ID, digest);
  g_application_set_application_id (self->application, id);
}

static int
on_local_options (Program *self, GVariantDict *options)
{
  g_autofree char *fault = find_option_fault (options);
  g_autoptr (GError) error = NULL;
  const char *archive = NULL;

  if (fault != NULL) {
    g_printerr ("surakarta: %s\n", fault);
    return EXIT_USAGE;
  }
  if (g_variant_dict_contains (options, "version")) {
    g_print ("surakarta %s\n", SK_VERSION);
    return EXIT_SUCCESS;
  }
  self->settings = sk_settings_new (&error);
  if (self->settings == NULL) {
    g_printerr ("surakarta: %s\n", error->message);
    return EXIT_FAILURE;
  }
  g_variant_dict_lookup (options, "archive", "^&ay", &archive);
  choose_archive (self, archive);
  return KEEP_RUNNING;
}

static void
report_file_problem (const char *heading, const char *message, gpointer data)
{
  Program *self = data;

  if (self->window != NULL && heading != NULL)
    sk_alert (GTK_WIDGET (self->window), heading, message);
  else if (self->window != NULL)
    sk_toast (GTK_WIDGET (self->window), message);
}

static void
on_startup (Program *self)
{
  g_autofree char *language = g_strdup_printf ("'%s'", sk_languages[sk_language_current ()].code);
  const GActionEntry actions[] = {
    { "language", NULL, "s", language, on_language_chosen },
    { "quit", on_quit },
  };

  gtk_window_set_default_icon_name (SK_APPLICATION_ID);

  g_action_map_add_action_entries (G_ACTION_MAP (self->application), actions,
                                   G_N_ELEMENTS (actions), self);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self->application), "app.quit",
                                         (const char *[]){ "<Control>q", "<Control>w", NULL });
  g_signal_connect_swapped (self->settings, "changed::language",
                            G_CALLBACK (follow_language_setting), self);
  sk_file_writer_set_reporter (report_file_problem, self);
  g_unix_signal_add (SIGTERM, on_stop_signal, self->application);
  g_unix_signal_add (SIGINT, on_stop_signal, self->application);
  g_unix_signal_add (SIGHUP, on_stop_signal, self->application);

  self->session = sk_session_new (self->settings, self->archive_path);
  if (SK_HAVE_API) {
    self->hosting = sk_hosting_new (self->session);
    sk_remote_games_start (self->session, self->archive_path);
  }
}

static void
on_activate (Program *self)
{
  if (self->window == NULL) {
    const char *caution = sk_archive_caution (self->archive_path, sk_language_current ());

    g_set_weak_pointer (&self->window, sk_window_new (GTK_APPLICATION (self->application),
                                                      self->session, self->hosting));
    if (caution != NULL)
      sk_toast (GTK_WIDGET (self->window), caution);
  }
  gtk_window_present (GTK_WINDOW (self->window));
}

/* Runs in the first instance, for its own command line and for every later launch's. */
static int
on_command_line (Program *self, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **files = NULL;
  const char *text;
  SkLanguage language;
  int port;

  if (g_variant_dict_lookup (options, "lang", "&s", &text) && sk_language_parse (text, &language))
    set_language (self, language);
  if (SK_HAVE_API && g_variant_dict_lookup (options, "api", "&s", &text) &&
      parse_api_port (text, &port))
    sk_hosting_listen (self->hosting, SK_LISTENER_BOTS, port);
  on_activate (self);

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files) && files[0] != NULL &&
      !sk_open_link (GTK_WIDGET (self->window), files[0])) {
    g_autoptr (GListStore) records = g_list_store_new (G_TYPE_FILE);

    for (const char **name = files; *name != NULL; name++) {
      g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, *name);

      g_list_store_append (records, file);
    }
    sk_open_files (GTK_WINDOW (self->window), G_LIST_MODEL (records), self->session);
  }
  return EXIT_SUCCESS;
}

static void
on_shutdown (Program *self)
{
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  g_clear_weak_pointer (&self->window);
  if (self->hosting != NULL)
    g_object_run_dispose (G_OBJECT (self->hosting));
  g_clear_object (&self->hosting);
  sk_lobby_flush (sk_session_lobby (self->session));
  g_clear_object (&self->session);
  sk_settings_flush ();
  sk_file_writer_flush ();
  sk_save_flush ();
}

static void
add_options (GApplication *application)
{
  g_autofree char *codes = sk_translation_codes ("|", "|en");
  const GOptionEntry entries[] = {
    { "lang", 0, 0, G_OPTION_ARG_STRING, NULL, _ ("The language for this run"),
      g_intern_string (codes) },
    { "api", 0, 0, G_OPTION_ARG_STRING, NULL,
      _ ("Serve the HTTP API to bots on this computer; “=PORT” may be left out"), "PORT" },
    { "archive", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Keep games in this archive"), _ ("FILE") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, _ ("[FILE…|LINK]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (application, entries);
}

int
main (int argc, char **argv)
{
  Program self = { NULL };
  int status;

  prepare (argv);
  self.application =
      G_APPLICATION (adw_application_new (SK_APPLICATION_ID, G_APPLICATION_HANDLES_COMMAND_LINE));
  add_options (self.application);
  g_signal_connect_swapped (self.application, "handle-local-options", G_CALLBACK (on_local_options),
                            &self);
  g_signal_connect_swapped (self.application, "startup", G_CALLBACK (on_startup), &self);
  g_signal_connect_swapped (self.application, "activate", G_CALLBACK (on_activate), &self);
  g_signal_connect_swapped (self.application, "command-line", G_CALLBACK (on_command_line), &self);
  g_signal_connect_swapped (self.application, "shutdown", G_CALLBACK (on_shutdown), &self);
  status = g_application_run (self.application, argc, argv);

  g_object_unref (self.application);
  g_clear_object (&self.settings);
  g_free (self.archive_path);
  return status;
}
