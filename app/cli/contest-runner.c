#include "config.h"

#include <glib/gstdio.h>
#include <signal.h>

#include "api/server/server.h"
#include "app/cli/archive-option.h"
#include "app/cli/contest-runner.h"
#include "app/cli/game-log.h"
#include "core/base/decimal.h"
#include "core/base/durable-file.h"
#include "core/contest/counted-results.h"
#include "core/contest/points-and-tie-breaks.h"
#include "core/contest/rounds.h"

typedef struct {
  const SkContestRunner *runner;
  SkToken organiser;
  SkLobby *lobby;
  SkServer *server; /* Or NULL */
  SkDirector *director;
  const char *scratch;   /* The temporary archive, or NULL */
  int records;           /* The file, or -1 */
  GHashTable *recorded;  /* The pairings that are already in that file */
  gboolean write_failed; /* This ends the contest */
  int ended;
  gboolean interrupted;
} Run;

static void
record_game (Run *run, const SkPairing *pairing)
{
  SkLanguage language = sk_language_current ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (run->records < 0 || run->write_failed ||
      !g_hash_table_add (run->recorded, (gpointer) pairing))
    return;
  run->write_failed = !sk_director_write_game (run->director, pairing, text, language, &error) ||
                      (text->len > 0 && !sk_file_append (run->records, text->str, &error));
  if (run->write_failed)
    sk_cli_error ("%s: %s", run->runner->records, sk_play_error_sentence (error, language));
}

/* The record is written before the result is printed. */
static void
on_game_ended (Run *run, SkTable *table)
{
  const SkPairing *pairing =
      sk_contest_find_game (sk_director_contest (run->director), sk_table_id (table));
  const char *cause = sk_table_forfeit_cause (table);
  g_autofree char *line = sk_describe_ending (table);

  if (pairing == NULL)
    return;
  record_game (run, pairing);
  fprintf (stderr, "%4d  %s%s%s\n", ++run->ended, line, cause ? " " : "", cause ? cause : "");
}

static void
print_standings (const SkContest *contest, SkLanguage language)
{
  g_autoptr (GArray) table = sk_contest_standings (contest);
  const char *heading = _ ("Entrant");
  int width = sk_text_width (heading);

  for (guint i = 0; i < table->len; i++)
    width = MAX (width, sk_text_width (g_array_index (table, SkPlacing, i).entrant->name));
  printf ("%4s  %-*s %7s %7s %7s %7s %7s %8s %7s\n", "", width, heading, _ ("Points"), _ ("Games"),
          _ ("Wins"), _ ("Draws"), _ ("Losses"), _ ("Forfeits"), _ ("Pieces"));
  for (guint i = 0; i < table->len; i++) {
    const SkPlacing *row = &g_array_index (table, SkPlacing, i);
    SkSeat seat = sk_seat_from_name (row->entrant->name);
    g_autofree char *name = sk_seat_name (&seat, language);

    printf ("%4d  %s%*s %7s %7d %7d %7d %7d %8d %+7d\n", row->rank, name,
            width - sk_text_width (name), "", sk_decimal (language, "%.1f", row->halves / 2.0).text,
            sk_tally_games (&row->tally), row->tally.wins, row->tally.draws, row->tally.losses,
            row->forfeits, row->piece_difference);
  }
}

static SkExit
report (Run *run)
{
  const SkContest *contest = sk_director_contest (run->director);
  g_autofree char *csv = sk_contest_csv (contest);

  if (run->runner->csv)
    fputs (csv, stdout);
  else
    print_standings (contest, sk_language_current ());
  fflush (stdout);
  if (sk_contest_called_off (contest) != 0)
    fprintf (stderr, _ ("Round %d was unfinished, and counts for nobody.\n"),
             sk_contest_called_off (contest));
  for (guint i = 0; i < contest->pairings->len; i++)
    record_game (run, contest->pairings->pdata[i]);
  if (run->write_failed)
    return SK_EXIT_FAILURE;
  return contest->stage == SK_CONTEST_FINISHED
             ? SK_EXIT_OK
             : sk_cli_error ("%s", _ ("The contest was interrupted"));
}

static SkExit
play (Run *run)
{
  g_autoptr (GError) error = NULL;
  SkExit status;

  g_signal_connect_swapped (run->lobby, "table-ended", G_CALLBACK (on_game_ended), run);
  sk_director_limit_games (run->director, run->runner->jobs);
  if (!sk_director_start (run->director, &error))
    return sk_cli_error ("%s", sk_play_error_sentence (error, sk_language_current ()));
  if (run->scratch != NULL)
    fprintf (stderr, _ ("Temporary archive, removed at the end: %s\n"), run->scratch);
  fprintf (stderr, _ ("Games to play: %d\n"),
           sk_contest_games_to_come (sk_director_contest (run->director)));
  while (!run->interrupted && !run->write_failed &&
         !sk_contest_is_over (sk_director_contest (run->director)))
    g_main_context_iteration (NULL, TRUE);
  sk_director_stop (run->director, FALSE, NULL);

  status = report (run);
  if (run->server != NULL && !run->interrupted)
    fprintf (stderr, "%s\n", _ ("The page stays up until you press Ctrl+C."));
  while (run->server != NULL && !run->interrupted)
    g_main_context_iteration (NULL, TRUE);
  return status;
}

#if SK_HAVE_API
/* The link holds the entry token, which can only watch once the contest has started. */
static SkExit
play_and_serve (Run *run)
{
  const SkContestRunner *runner = run->runner;
  const char *address = runner->address ? runner->address : "127.0.0.1";
  SkAccess access = sk_address_is_loopback (address) ? SK_ACCESS_OPEN : SK_ACCESS_KEYED;
  g_autoptr (SkServer) server = run->server = sk_server_new (run->lobby);
  g_autoptr (GError) error = NULL;
  g_autofree char *base = NULL;

  if (!sk_server_listen (server, access, address,
                         runner->port == SK_NO_PORT ? SK_OPEN_PORT : runner->port, &error))
    return sk_cli_error ("%s", error->message);
  run->director = sk_contest_registry_create (
      sk_server_contests (server), NULL, runner->name, &runner->terms, run->organiser.text,
      (SkEntry *) runner->entries->data, (int) runner->entries->len, &error);
  if (run->director == NULL)
    return sk_cli_error ("%s", error->message);

  base = sk_server_dashboard_link (server, access, NULL);
  fprintf (stderr, _ ("Watch at %scontest/%s#%s\n"), g_strdelimit (base, "#", '\0'),
           sk_director_contest (run->director)->id.text, sk_entry_token (run->organiser.text).text);
  return play (run);
}
#endif

static SkExit
play_in_archive (Run *run, const char *path)
{
  const SkContestRunner *runner = run->runner;
  g_autoptr (SkLobby) lobby = run->lobby = sk_lobby_new (path, SK_HOST_SERVER);
  g_autoptr (SkDirector) director = NULL;
  g_autoptr (GError) error = NULL;

  if (sk_lobby_fault (lobby) != NULL)
    return sk_cli_archive_error (path, sk_lobby_fault (lobby));
#if SK_HAVE_API
  if (runner->address != NULL || runner->port != SK_NO_PORT)
    return play_and_serve (run);
#endif
  director = run->director =
      sk_director_new (lobby, runner->name, &runner->terms, run->organiser.text,
                       (SkEntry *) runner->entries->data, (int) runner->entries->len, &error);
  return director ? play (run) : sk_cli_archive_error (path, error);
}

static SkExit
play_in_scratch_archive (Run *run)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_dir_make_tmp ("surakarta-XXXXXX", &error);
  g_autofree char *path = NULL;
  g_autoptr (GDir) listing = NULL;
  SkExit status;

  if (folder == NULL)
    return sk_cli_error ("%s", error->message);
  run->scratch = path = g_build_filename (folder, "contest.db", NULL);
  status = play_in_archive (run, path);

  listing = g_dir_open (folder, 0, NULL);
  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;) {
    g_autofree char *file = g_build_filename (folder, name, NULL);

    g_remove (file);
  }
  g_rmdir (folder);
  return status;
}

SkExit
sk_contest_runner_run (const SkContestRunner *runner)
{
  g_autoptr (GHashTable) recorded = g_hash_table_new (NULL, NULL);
  Run run = { runner, sk_token_new (), .records = -1, .recorded = recorded };
  g_autoptr (GError) error = NULL;
  SkExit status;
  guint watch;

  if (runner->records && (run.records = sk_file_open_to_append (runner->records, &error)) < 0)
    return sk_cli_error ("%s: %s", runner->records, error->message);
  signal (SIGPIPE, SIG_IGN);
  watch = sk_watch_interrupts (&run.interrupted, TRUE);
  status =
      runner->archive ? play_in_archive (&run, runner->archive) : play_in_scratch_archive (&run);
  g_source_remove (watch);
  if (run.records >= 0)
    close (run.records);
  return status;
}
