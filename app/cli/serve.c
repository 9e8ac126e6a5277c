#include <glib-unix.h>
#include <poll.h>
#include <stdio.h>

#include "api/server/server.h"
#include "app/cli/archive.h"

typedef struct {
  const char *port, *address, *archive, *public_url, *key_file;
  char **origins;
} Options;

/* A line is dropped if nobody is reading them: a full pipe must not stop the games. */
static void
write_log (const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
  struct pollfd output = { fileno (stderr), POLLOUT };
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%F %T");

  if (poll (&output, 1, 0) == 1)
    fprintf (stderr, "%s %s\n", time, message);
}

static void
log_ending (SkLobby *lobby, SkTable *table, gpointer call)
{
  g_autofree char *line = sk_describe_ending (table, ((SkCall *) call)->language);

  g_message ("%s  %s", sk_table_id (table), line);
}

static gboolean
stop (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

static gboolean
configure (SkServer *server, SkAccess access, const Options *options, SkLanguage language,
           GError **error)
{
  for (char **origin = options->origins; origin && *origin; origin++)
    if (!sk_server_allow_origin (server, *origin, language, error))
      return FALSE;
  if (!sk_server_set_public_url (server, options->public_url, language, error))
    return FALSE;
  if (access == SK_ACCESS_KEYED || options->key_file != NULL)
    return sk_server_load_key (server, options->key_file, language, error);
  /* An open listener needs the key only to replace an organiser's link, and can do without. */
  sk_server_load_key (server, NULL, language, NULL);
  return TRUE;
}

/* No key is printed, since the output of a server ends up in logs. */
static void
greet (SkServer *server, SkAccess access, const Options *options, SkLanguage language)
{
  g_autofree char *usual_key_file = sk_server_default_key_path ();
  g_autofree char *link = sk_server_dashboard_link (server, access, NULL);

  printf (sk_translate (language, "Listening on %s\n"), sk_server_url (server, access));
  printf (sk_translate (language, "Dashboard: %s\n"), g_strdelimit (link, "#", '\0'));
  printf (sk_translate (language, "Archive: %s\n"), options->archive);
  if (access == SK_ACCESS_KEYED)
    printf (sk_translate (language,
                          "Access key: in %s. Add “#” and the key to the dashboard’s address.\n"),
            options->key_file ? options->key_file : usual_key_file);
  fflush (stdout);
}

static SkExit
serve (SkCall *call, SkLobby *lobby, const Options *options, int port)
{
  const char *address = options->address ? options->address : "127.0.0.1";
  SkAccess access = sk_address_is_loopback (address) && options->public_url == NULL
                        ? SK_ACCESS_OPEN
                        : SK_ACCESS_KEYED;
  g_autoptr (SkServer) server = sk_server_new (lobby);
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (GError) error = NULL;

  if (!configure (server, access, options, call->language, &error) ||
      !sk_server_listen (server, access, address, port, call->language, &error))
    return sk_call_fail (call, "%s", error->message);

  signal (SIGPIPE, SIG_IGN);
  g_unix_signal_add (SIGINT, stop, loop);
  g_unix_signal_add (SIGTERM, stop, loop);
  g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, write_log, NULL);
  g_signal_connect (lobby, "table-ended", G_CALLBACK (log_ending), call);
  greet (server, access, options, call->language);

  g_main_loop_run (loop);
  sk_server_stop (server, access);
  sk_lobby_flush (lobby);
  return SK_EXIT_OK;
}

static SkExit
run (SkCall *call)
{
  Options options = { 0 };
  g_auto (GStrv) origins = NULL;
  const GOptionEntry entries[] = {
    { "port", 0, 0, G_OPTION_ARG_STRING, &options.port,
      N_ ("The port (default 7872; 0 picks a free one)"), "N" },
    { "listen", 0, 0, G_OPTION_ARG_STRING, &options.address,
      N_ ("The address (default 127.0.0.1); any other needs the key"), N_ ("ADDRESS") },
    { "archive", 0, 0, G_OPTION_ARG_FILENAME, &options.archive,
      N_ ("Where games are kept (default: server.db in the data folder)"), N_ ("FILE") },
    { "public-url", 0, 0, G_OPTION_ARG_STRING, &options.public_url,
      N_ ("Where a proxy or tunnel offers the server; requests then need the key"), "URL" },
    { "allow-origin", 0, 0, G_OPTION_ARG_STRING_ARRAY, &origins,
      N_ ("Let web pages from this origin use the API"), "ORIGIN" },
    { "key-file", 0, 0, G_OPTION_ARG_FILENAME, &options.key_file,
      N_ ("Where the access key is kept; it is created if missing"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (SkLobby) lobby = NULL;
  int port = SK_OPEN_PORT;

  if (!sk_call_parse (call, entries) ||
      (options.port && !sk_call_read_number (call, "--port", options.port, 0, G_MAXUINT16, &port)))
    return SK_EXIT_USAGE;

  options.origins = origins;
  options.archive = sk_call_archive_path (call, options.archive, SK_HOST_SERVER);
  lobby = sk_lobby_new (options.archive, SK_HOST_SERVER);
  if (sk_lobby_fault (lobby) != NULL)
    return sk_call_fail_on_archive (call, options.archive, sk_lobby_fault (lobby));
  return serve (call, lobby, &options, port);
}

const SkCommand sk_command_serve = {
  .name = "serve",
  .summary = N_ ("Run the HTTP API and the browser pages, with no window"),
  .run = run,
};
