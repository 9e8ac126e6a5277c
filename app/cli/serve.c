/* The serve command, which runs the HTTP server without a window. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>

#include "api/server/server.h"
#include "app/cli/archive-option.h"
#include "app/cli/game-log.h"

typedef struct {
  int port;
  const char *address, *archive, *public_url, *key_file;
  char **origins;
  gboolean guests;
} Config;

/* Drops the message if standard error is a full pipe, since blocking would stop the games. */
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
log_ending (SkLobby *lobby, SkTable *table, gpointer unused)
{
  g_autofree char *line = sk_describe_ending (table);

  g_message ("%s  %s", sk_table_id (table), line);
}

static gboolean
configure (SkServer *server, SkAccess access, const Config *config, GError **error)
{
  for (char **origin = config->origins; origin && *origin; origin++)
    if (!sk_server_allow_origin (server, *origin, error))
      return FALSE;
  if (config->guests)
    sk_server_allow_guests (server);
  if (!sk_server_set_public_url (server, config->public_url, error))
    return FALSE;
  if (access == SK_ACCESS_KEYED || config->key_file != NULL)
    return sk_server_load_key (server, config->key_file, error);
  /* An open listener needs the key only to replace an organiser's link, and can do without. */
  sk_server_load_key (server, NULL, NULL);
  return TRUE;
}

/* No key is printed, since the output of a server ends up in logs. */
static void
print_banner (SkServer *server, SkAccess access, const Config *config)
{
  g_autofree char *usual_key_file = sk_server_default_key_path ();
  g_autofree char *link = sk_server_dashboard_link (server, access, NULL);

  printf (_ ("Listening on %s\n"), sk_server_url (server, access));
  printf (_ ("Dashboard: %s\n"), g_strdelimit (link, "#", '\0'));
  if (config->guests)
    printf (_ ("Guests: anybody may play at %s\n"), link);
  printf (_ ("Archive: %s\n"), config->archive);
  if (access == SK_ACCESS_KEYED)
    printf (_ ("Access key: in %s. Add “#” and the key to the dashboard’s address.\n"),
            config->key_file ? config->key_file : usual_key_file);
  fflush (stdout);
}

static SkExit
serve (SkLobby *lobby, const Config *config)
{
  SkAccess access =
      sk_address_is_loopback (config->address) && config->public_url == NULL && !config->guests
          ? SK_ACCESS_OPEN
          : SK_ACCESS_KEYED;
  g_autoptr (SkServer) server = sk_server_new (lobby);
  static gboolean interrupted; /* It is watched until the process exits */
  g_autoptr (GError) error = NULL;

  if (!configure (server, access, config, &error) ||
      !sk_server_listen (server, access, config->address, config->port, &error))
    return sk_cli_error ("%s", error->message);

  signal (SIGPIPE, SIG_IGN);
  sk_watch_interrupts (&interrupted, FALSE);
  g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, write_log, NULL);
  g_signal_connect (lobby, "table-ended", G_CALLBACK (log_ending), NULL);
  print_banner (server, access, config);

  while (!interrupted)
    g_main_context_iteration (NULL, TRUE);
  sk_server_stop (server, access);
  sk_lobby_flush (lobby);
  return SK_EXIT_OK;
}

static SkExit
run (SkCommandLine *cmdline)
{
  Config config = { SK_OPEN_PORT, "127.0.0.1" };
  g_auto (GStrv) origins = NULL;
  const SkOption options[] = {
    { "port", SK_OPTION_NUMBER, &config.port, N_ ("The port (default 7872; 0 picks a free one)"),
      "N", G_MAXUINT16 },
    { "listen", SK_OPTION_TEXT, &config.address,
      N_ ("The address (default 127.0.0.1); any other needs the key"), N_ ("ADDRESS") },
    { "archive", SK_OPTION_BYTES, &config.archive,
      N_ ("Where games are kept (default: server.db in the data folder)"), N_ ("FILE") },
    { "public-url", SK_OPTION_TEXT, &config.public_url,
      N_ ("Where a proxy or tunnel offers the server; requests then need the key"), "URL" },
    { "guests", SK_OPTION_FLAG, &config.guests,
      N_ ("Let anybody play without the key, within limits for each address") },
    { "allow-origin", SK_OPTION_LIST, &origins, N_ ("Let web pages from this origin use the API"),
      "ORIGIN" },
    { "key-file", SK_OPTION_BYTES, &config.key_file,
      N_ ("Where the access key is kept; it is created if missing"), N_ ("FILE") },
    { NULL },
  };
  g_autoptr (SkLobby) lobby = NULL;

  sk_command_line_parse (cmdline, options);
  config.origins = origins;
  config.archive = sk_cli_archive_path (cmdline, config.archive, SK_HOST_SERVER);
  lobby = sk_lobby_new (config.archive, SK_HOST_SERVER);
  if (sk_lobby_fault (lobby) != NULL)
    return sk_cli_archive_error (config.archive, sk_lobby_fault (lobby));
  return serve (lobby, &config);
}

const SkCommand sk_command_serve = {
  .name = "serve",
  .summary = N_ ("Run the HTTP API and the browser pages, with no window"),
  .run = run,
};
