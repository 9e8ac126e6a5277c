/* A UGI engine at somebody else's table. */
#include <glib-unix.h>
#include <stdio.h>

#include "api/client/client.h"
#include "app/cli/command.h"
#include "core/base/alarm.h"
#include "core/base/printable.h"
#include "core/engine/computer.h"
#include "core/rules/notation/sentences.h"
#include "core/ugi/program.h"

#define DEFAULT_MOVE_MS 1000
#define MAX_GAMES 10000000
#define MAX_OUTAGE (10 * G_TIME_SPAN_MINUTE)
#define MAX_FIRST_OUTAGE G_TIME_SPAN_SECOND
#define MAX_FAREWELL (3 * G_TIME_SPAN_SECOND)

typedef struct {
  const SkCall *call;
  SkLink link;
  SkProgram program;
  int move_ms; /* 0 unless it was given */
  int games;   /* 0 for a whole contest */
  const char *name;
  char *engines_name; /* For want of one */
  SkJoinOptions applicant;

  SkClient *client;
  SkDriver *driver;
  SkRules driver_rules;
  int laid, announced, played, wins, draws, losses;
  gboolean reached, entered, offline, interrupted, done;
  SkAlarm limit; /* To an outage or a farewell */
  SkExit status;
} Run;

#define SAY(run, msgid, ...) printf (sk_translate ((run)->call->language, msgid), __VA_ARGS__)

static void
fail (Run *run, const char *message)
{
  if (!run->done)
    run->status = sk_call_fail (run->call, "%s", message);
  run->done = TRUE;
}

static const char *
words (const Run *run, const char *msgid)
{
  return sk_translate (run->call->language, msgid);
}

/* The engine keeps running from game to game, unless it needs other settings. */
static SkTable *
lay_table (gpointer data, SkSetup *setup, SkSide side, GError **error)
{
  Run *run = data;
  int move_ms = run->move_ms || setup->time.initial_ms ? run->move_ms : DEFAULT_MOVE_MS;

  if (run->driver == NULL || move_ms != run->program.time_ms ||
      !sk_rules_equal (&setup->rules, &run->driver_rules)) {
    g_clear_pointer (&run->driver, sk_driver_unref);
    run->program.time_ms = move_ms;
    run->driver = sk_program_driver_new (&run->program);
    run->driver_rules = setup->rules;
  }
  setup->seats[side].kind = SK_SEAT_PROGRAM;
  setup->drivers[side] = run->driver;
  run->laid++;
  return sk_table_new_unkept (setup);
}

static const char *
find_misfit (const Run *run, const SkLinkPreview *welcome)
{
  SkStatus status = welcome->game ? sk_game_state_status (welcome->game) : SK_STATUS_WAITING;
  g_autofree char *used = sk_name_key (welcome->name);
  g_autofree char *own = sk_name_key (run->name);

  if (status == SK_STATUS_OVER)
    return N_ ("That game is over.");
  if (welcome->side == SK_NOBODY && status == SK_STATUS_PLAYING)
    return N_ ("Both seats of that game are taken.");
  if (welcome->game != NULL && used != NULL && strcmp (used, own) != 0)
    return N_ ("That invitation has been used under another name. To play on in that seat, give "
               "its name with --name.");
  return NULL;
}

static void
join (Run *run)
{
  const SkLinkPreview *welcome = sk_client_preview (run->client);
  const SkRules *rules = run->applicant.level ? &run->applicant.rules : &welcome->rules;
  g_autoptr (GError) error = NULL;
  g_autofree char *engine = sk_program_check (&run->program, rules, &error);
  const char *misfit;

  if (engine == NULL) {
    fail (run, error->message);
    return;
  }
  if (run->name == NULL)
    run->name = run->engines_name = sk_printable_line (engine, SK_MAX_NAME);
  run->applicant.name = run->name;
  misfit = find_misfit (run, welcome);
  if (misfit != NULL)
    fail (run, words (run, misfit));
  else if (!run->interrupted)
    sk_client_join (run->client, &run->applicant);
}

static void
announce_game (Run *run, SkTable *table)
{
  SkSide side = sk_client_side (run->client);
  g_autofree char *link = sk_link_text (sk_client_watch_link (run->client));

  run->announced = run->laid;
  SAY (run, N_ ("Game %s: %s against %s\n"), sk_client_seat (run->client)->id.text,
       sk_side_name (side, run->call->language), sk_table_seat (table, sk_side_other (side))->name);
  SAY (run, N_ ("Watch it at %s\n"), link);
}

static void
score_game (Run *run, SkTable *table)
{
  SkResult result = sk_game_result (sk_table_game (table));
  g_autofree char *sentence = sk_result_sentence (result, run->call->language);
  gboolean won = result.winner == sk_client_side (run->client);
  gboolean drawn = result.winner == SK_NOBODY && !sk_result_is_void (result);

  if (sk_table_forfeit_cause (table) != NULL)
    g_printerr ("%s\n", sk_table_forfeit_cause (table));
  printf ("%s. %s\n", sk_result_headline (result, run->call->language), sentence);
  run->played++;
  run->wins += won;
  run->draws += drawn;
  run->losses += !won && !drawn && result.reason != SK_ENDING_ABORTED;
}

static void
play_on (Run *run, SkTable *table)
{
  /* An engine that fails before its first move would only do the same again. */
  gboolean is_broken = run->link.kind != SK_LINK_CONTEST &&
                       sk_table_forfeit_cause (table) != NULL &&
                       sk_game_ply (sk_table_game (table)) < 2;

  if (is_broken)
    run->status = SK_EXIT_FAILURE;
  if (run->played == run->games || run->interrupted || is_broken) {
    run->done = TRUE;
  } else if (run->link.kind != SK_LINK_SERVER) {
    sk_client_play_on (run->client);
  } else {
    run->applicant.side = sk_side_other (run->applicant.side);
    sk_client_join (run->client, &run->applicant);
  }
}

static void
attend_table (Run *run, SkTable *table)
{
  if (run->announced < run->laid && sk_table_empty_seat (table) == SK_NOBODY)
    announce_game (run, table);
  if (!sk_client_is_between_games (run->client))
    return;
  if (run->played < run->laid) {
    score_game (run, table);
    play_on (run, table);
  } else if (sk_table_rematch_offer (table) == SK_NOBODY) {
    fail (run, words (run, N_ ("The rematch was declined.")));
  }
}

static void
give_up (gpointer data)
{
  Run *run = data;

  if (!run->interrupted && sk_client_last_error (run->client) != NULL)
    fail (run, sk_client_last_error (run->client)->message);
  run->done |= run->interrupted;
}

/* A host that has never answered is probably a wrong link, so it is not waited for long. */
static void
attend_trouble (Run *run, const GError *trouble)
{
  gint64 patience = run->reached ? MAX_OUTAGE : MAX_FIRST_OUTAGE;

  if (trouble != NULL && trouble->code > SK_CLIENT_ERROR_BUSY)
    fail (run, trouble->message);
  else if (trouble != NULL && !run->offline && run->reached)
    g_printerr ("%s %s\n", trouble->message, words (run, N_ ("Trying again…")));
  if (run->offline != (trouble != NULL) && !run->interrupted)
    sk_alarm_set (&run->limit, trouble ? g_get_monotonic_time () + patience : SK_NEVER);
  run->offline = trouble != NULL;
}

static void
attend (Run *run)
{
  SkClientStage stage = sk_client_stage (run->client);
  SkTable *table = sk_client_table (run->client);
  const GError *trouble = sk_client_last_error (run->client);

  /* A server's link is not looked at, so there the first answer is a seat. */
  run->reached |=
      stage >= (run->link.kind == SK_LINK_SERVER ? SK_CLIENT_SEATED : SK_CLIENT_READY) ||
      g_error_matches (trouble, SK_CLIENT_ERROR, SK_CLIENT_ERROR_BUSY);
  attend_trouble (run, trouble);
  if (run->done)
    return;
  if (stage == SK_CLIENT_READY) {
    join (run);
  } else if (stage == SK_CLIENT_SEATED) {
    if (!run->entered && sk_table_status (table) == SK_STATUS_WAITING)
      puts (words (run, N_ ("Waiting for an opponent…")));
    run->entered = TRUE;
    attend_table (run, table);
  } else if (stage == SK_CLIENT_WAITING && !run->entered) {
    g_autofree char *link = sk_link_text (sk_client_link (run->client));

    run->entered = TRUE;
    SAY (run,
         N_ ("Entered in “%s”. Should this program stop, come back with this link. It plays as "
             "you, so keep it secret: %s\n"),
         sk_client_preview (run->client)->contest, link);
  } else if (stage == SK_CLIENT_FINISHED) {
    puts (sk_client_outcome (run->client));
    run->done = TRUE;
  }
}

/* Nobody is left waiting for the engine. In a contest it may yet come back to its game. */
static gboolean
interrupt (gpointer data)
{
  Run *run = data;

  run->done = run->interrupted || run->link.kind == SK_LINK_CONTEST ||
              sk_client_stage (run->client) != SK_CLIENT_SEATED ||
              !sk_table_resign (sk_client_table (run->client), sk_client_side (run->client), NULL);
  run->interrupted = TRUE;
  run->status = SK_EXIT_FAILURE;
  sk_alarm_set (&run->limit, g_get_monotonic_time () + MAX_FAREWELL);
  return G_SOURCE_CONTINUE;
}

static void
play (Run *run)
{
  guint on_interrupt = g_unix_signal_add (SIGINT, interrupt, run);
  guint on_terminate = g_unix_signal_add (SIGTERM, interrupt, run);

  setlinebuf (stdout);
  run->limit = (SkAlarm){ give_up, run };
  run->client = sk_client_new (&run->link, lay_table, run);
  sk_client_load_preview (run->client);
  for (attend (run); !run->done; attend (run))
    g_main_context_iteration (NULL, TRUE);
  if (run->played > 1)
    printf ("+%d =%d -%d\n", run->wins, run->draws, run->losses);

  sk_alarm_set (&run->limit, SK_NEVER);
  g_source_remove (on_interrupt);
  g_source_remove (on_terminate);
  g_clear_object (&run->client);
  g_clear_pointer (&run->driver, sk_driver_unref);
}

static gboolean
read_link (const SkCall *call, Run *run)
{
  g_autoptr (GError) error = NULL;
  const char *key = g_getenv ("SURAKARTA_KEY");
  const char *fault = NULL;

  if (!sk_link_parse (call->arguments[0], &run->link, &error))
    fault = error->message;
  else if (*run->link.token == '\0' && key != NULL && !sk_link_set_token (&run->link, key))
    fault = words (run, N_ ("SURAKARTA_KEY does not hold a key"));
  else if (run->applicant.level != 0 && run->link.kind != SK_LINK_SERVER)
    fault = words (run, N_ ("--level needs a server’s link, not a game’s or a contest’s"));
  else if (run->applicant.level == 0 && !sk_rules_equal (&call->rules, &SK_RULES_DEFAULT))
    fault = words (run, N_ ("Only a game against --level can be given rules"));
  if (fault != NULL)
    sk_call_misuse (call, "%s", fault);
  return fault == NULL;
}

static gboolean
parse (SkCall *call, Run *run)
{
  const char *level = NULL;
  const char *games = NULL;
  const char *movetime = NULL;
  const GOptionEntry entries[] = {
    { "name", 0, 0, G_OPTION_ARG_FILENAME, &run->name,
      N_ ("The name to play under (default the engine’s own)"), N_ ("NAME") },
    { "level", 0, 0, G_OPTION_ARG_STRING, &level,
      N_ ("Play the server’s computer at this level, and not whoever waits"), "N" },
    { "games", 0, 0, G_OPTION_ARG_STRING, &games,
      N_ ("Games to play (default 1, or a whole contest)"), "N" },
    { "movetime", 0, 0, G_OPTION_ARG_STRING, &movetime,
      N_ ("Milliseconds a move (1000 in a game with no clock)"), "MS" },
    { "option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &run->program.options,
      N_ ("Set an option of the engine; may be repeated"), N_ ("NAME=VALUE") },
    G_OPTION_ENTRY_NULL,
  };

  return sk_call_parse (call, entries) &&
         sk_call_read_count (call, "--level", level, SK_MAX_LEVEL, &run->applicant.level) &&
         sk_call_read_count (call, "--games", games, MAX_GAMES, &run->games) &&
         sk_call_read_count (call, "--movetime", movetime, G_MAXINT, &run->move_ms) &&
         read_link (call, run) &&
         sk_call_check_engine_options (call, "--option", run->program.options);
}

/* One argument that is no program is a whole command line, as match takes it. */
static GStrv
read_command (char **arguments)
{
  g_autofree char *program = g_find_program_in_path (arguments[0]);
  GStrv command = NULL;

  if (arguments[1] == NULL && program == NULL)
    g_shell_parse_argv (arguments[0], NULL, &command, NULL);
  return command ? command : g_strdupv (arguments);
}

static SkExit
run_connect (SkCall *call)
{
  Run run = { call,
              .program = { .patience_ms = SK_DEFAULT_PATIENCE_MS, .language = call->language } };
  g_autoptr (GError) error = NULL;
  g_autofree char *clean = NULL;

  if (!parse (call, &run)) {
    run.status = SK_EXIT_USAGE;
  } else if (run.name != NULL && !(clean = sk_name_clean (run.name, &error))) {
    run.status = sk_call_misuse (call, "%s", sk_play_error_sentence (error, call->language));
  } else {
    run.program.command = read_command (call->arguments + 1);
    run.games = run.games || run.link.kind == SK_LINK_CONTEST ? run.games : 1;
    run.applicant.rules = call->rules;
    run.applicant.secret = g_getenv ("SURAKARTA_SECRET");
    play (&run);
  }
  sk_program_clear (&run.program);
  g_free (run.engines_name);
  return run.status;
}

const SkCommand sk_command_connect = {
  .name = "connect",
  .parameters = N_ ("LINK -- COMMAND…"),
  .summary = N_ ("Seat a UGI engine at a server, an invitation or a contest"),
  .min_arguments = 2,
  .max_arguments = G_MAXINT,
  .takes_rules = TRUE,
  .run = run_connect,
};
