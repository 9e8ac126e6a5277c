/* The connect command, which plays with a UGI engine at a server, an invitation or a contest. */
#include <stdio.h>

#include "api/client/client.h"
#include "app/cli/command-line.h"
#include "core/base/alarm.h"
#include "core/base/printable.h"
#include "core/engine/computer.h"
#include "core/rules/notation/sentences.h"
#include "core/ugi/program-driver.h"

#define DEFAULT_MOVE_MS 1000
#define MAX_GAMES 10000000
#define MAX_OUTAGE (10 * G_TIME_SPAN_MINUTE)
#define MAX_FIRST_OUTAGE G_TIME_SPAN_SECOND
#define MAX_RESIGN_WAIT (3 * G_TIME_SPAN_SECOND)

typedef struct {
  SkLink link;
  SkProgram program;
  int move_ms;       /* 0 unless it was given */
  int games;         /* 0 for a whole contest */
  char *engine_name; /* Used if no name was given */
  SkJoinOptions join;

  SkClient *client;
  const SkClientState *state; /* The client's */
  SkDriver *driver;
  SkRules driver_rules;
  int started, announced, played, wins, draws, losses;
  gboolean has_connected, entered, offline, interrupted, done;
  gboolean has_signal; /* Set until interrupt () has handled it */
  SkAlarm timeout;     /* Limits an outage, or the wait for a resignation to arrive */
  SkExit status;
} Run;

static void
fail (Run *run, const char *message)
{
  if (!run->done)
    run->status = sk_cli_error ("%s", message);
  run->done = TRUE;
}

/* The engine keeps running from game to game, unless it needs other settings. */
static SkTable *
make_table (gpointer data, SkSetup *setup, SkSide side, GError **error)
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
  run->started++;
  return sk_table_new_unkept (setup);
}

/* Returns why the engine cannot play in the previewed game, or NULL. */
static const char *
check_seat (const Run *run, const SkLinkPreview *preview)
{
  SkStatus status = preview->game ? sk_game_state_status (preview->game) : SK_STATUS_WAITING;
  g_autofree char *used = sk_name_key (preview->name);
  g_autofree char *own = sk_name_key (run->join.name);

  if (status == SK_STATUS_OVER)
    return _ ("That game is over.");
  if (preview->side == SK_NOBODY && status == SK_STATUS_PLAYING)
    return _ ("Both seats of that game are taken.");
  if (preview->game != NULL && used != NULL && strcmp (used, own) != 0)
    return _ ("That invitation has been used under another name. To play on in that seat, give "
              "its name with --name.");
  return NULL;
}

static void
join (Run *run)
{
  const SkLinkPreview *preview = &run->state->preview;
  const SkRules *rules = run->join.level ? &run->join.rules : &preview->rules;
  g_autoptr (GError) error = NULL;
  g_autofree char *engine = sk_program_check (&run->program, rules, &error);
  const char *problem;

  if (run->has_signal) /* The check runs the main context */
    return;
  if (engine == NULL) {
    fail (run, error->message);
    return;
  }
  if (run->join.name == NULL)
    run->join.name = run->engine_name = sk_printable_line (engine, SK_MAX_NAME);
  problem = check_seat (run, preview);
  if (problem != NULL)
    fail (run, problem);
  else
    sk_client_join (run->client, &run->join);
}

static void
announce_game (Run *run, SkTable *table)
{
  SkSide side = run->state->side;
  g_autofree char *link = sk_link_text (&run->state->watch);

  run->announced = run->started;
  printf (_ ("Game %s: %s against %s\n"), run->state->seat.id.text,
          sk_side_name (side, sk_language_current ()),
          sk_table_seat (table, sk_side_other (side))->name);
  printf (_ ("Watch it at %s\n"), link);
}

static void
score_game (Run *run, SkTable *table)
{
  SkResult result = sk_game_result (sk_table_game (table));
  g_autofree char *sentence = sk_result_sentence (result, sk_language_current ());
  gboolean won = result.winner == run->state->side;
  gboolean drawn = result.winner == SK_NOBODY && !sk_result_is_void (result);

  if (sk_table_forfeit_cause (table) != NULL)
    g_printerr ("%s\n", sk_table_forfeit_cause (table));
  printf ("%s. %s\n", sk_result_headline (result, sk_language_current ()), sentence);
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
    run->join.side = sk_side_other (run->join.side);
    sk_client_join (run->client, &run->join);
  }
}

static void
update_table (Run *run, SkTable *table)
{
  if (run->announced < run->started && sk_table_empty_seat (table) == SK_NOBODY)
    announce_game (run, table);
  if (!sk_client_is_between_games (run->client))
    return;
  if (run->played < run->started) {
    score_game (run, table);
    play_on (run, table);
  } else if (sk_table_rematch_offer (table) == SK_NOBODY) {
    fail (run, _ ("The rematch was declined."));
  }
}

static void
on_timeout (gpointer data)
{
  Run *run = data;

  if (!run->interrupted && run->state->error != NULL)
    fail (run, run->state->error->message);
  run->done |= run->interrupted;
}

/* If the host has never replied, the link is probably wrong, so the wait is short. */
static void
update_error (Run *run, const GError *error)
{
  gint64 wait = run->has_connected ? MAX_OUTAGE : MAX_FIRST_OUTAGE;

  if (error != NULL && error->code > SK_CLIENT_ERROR_BUSY)
    fail (run, error->message);
  else if (error != NULL && !run->offline && run->has_connected)
    g_printerr ("%s %s\n", error->message, _ ("Trying again…"));
  if (run->offline != (error != NULL) && !run->interrupted)
    sk_alarm_set (&run->timeout, error ? g_get_monotonic_time () + wait : SK_NEVER);
  run->offline = error != NULL;
}

static void
update (Run *run)
{
  SkClientStage stage = run->state->stage;
  SkTable *table = run->state->table;
  const GError *error = run->state->error;

  /* A server's link has no preview, so there the first reply is a seat. */
  run->has_connected |=
      stage >= (run->link.kind == SK_LINK_SERVER ? SK_CLIENT_SEATED : SK_CLIENT_READY) ||
      g_error_matches (error, SK_CLIENT_ERROR, SK_CLIENT_ERROR_BUSY);
  update_error (run, error);
  if (run->done)
    return;
  if (stage == SK_CLIENT_READY) {
    join (run);
  } else if (stage == SK_CLIENT_SEATED) {
    if (!run->entered && sk_table_status (table) == SK_STATUS_WAITING)
      puts (_ ("Waiting for an opponent…"));
    run->entered = TRUE;
    update_table (run, table);
  } else if (stage == SK_CLIENT_WAITING && !run->entered) {
    g_autofree char *link = sk_link_text (&run->state->link);

    run->entered = TRUE;
    printf (_ ("Entered in “%s”. Should this program stop, come back with this link. It plays as "
               "you, so keep it secret: %s\n"),
            run->state->preview.contest, link);
  } else if (stage == SK_CLIENT_FINISHED) {
    puts (run->state->outcome);
    run->done = TRUE;
  }
}

/* Resigns, so that the opponent is not left waiting. In a contest it only stops, because the engine
 * may come back to its game. A second signal stops it at once. */
static void
interrupt (Run *run)
{
  run->has_signal = FALSE;
  run->done = run->interrupted || run->link.kind == SK_LINK_CONTEST ||
              run->state->stage != SK_CLIENT_SEATED ||
              !sk_table_resign (run->state->table, run->state->side, NULL);
  run->interrupted = TRUE;
  run->status = SK_EXIT_FAILURE;
  sk_alarm_set (&run->timeout, g_get_monotonic_time () + MAX_RESIGN_WAIT);
}

static void
play (Run *run)
{
  guint watch = sk_watch_interrupts (&run->has_signal, FALSE);

  setlinebuf (stdout);
  run->timeout = (SkAlarm){ on_timeout, run };
  run->client = sk_client_new (&run->link, make_table, run);
  run->state = sk_client_state (run->client);
  sk_client_load_preview (run->client);
  for (update (run); !run->done; update (run)) {
    g_main_context_iteration (NULL, !run->has_signal);
    if (run->has_signal)
      interrupt (run);
  }
  if (run->played > 1)
    printf ("+%d =%d -%d\n", run->wins, run->draws, run->losses);

  sk_alarm_set (&run->timeout, SK_NEVER);
  g_source_remove (watch);
  g_clear_object (&run->client);
  g_clear_pointer (&run->driver, sk_driver_unref);
}

static void
parse_link (const SkCommandLine *cmdline, Run *run)
{
  g_autoptr (GError) error = NULL;
  const char *key = g_getenv ("SURAKARTA_KEY");

  if (!sk_link_parse (cmdline->arguments[0], &run->link, &error))
    sk_cli_usage_error ("%s", error->message);
  if (*run->link.token == '\0' && key != NULL && !sk_link_set_token (&run->link, key))
    sk_cli_usage_error ("%s", _ ("SURAKARTA_KEY does not hold a key"));
  if (run->join.level != 0 && run->link.kind != SK_LINK_SERVER)
    sk_cli_usage_error ("%s", _ ("--level needs a server’s link, not a game’s or a contest’s"));
  if (run->join.level == 0 && !sk_rules_equal (&cmdline->rules, &SK_RULES_DEFAULT))
    sk_cli_usage_error ("%s", _ ("Only a game against --level can be given rules"));
}

/* A single argument that is not a program is split as a shell would, as in the match command. */
static GStrv
split_command (char **arguments)
{
  g_autofree char *program = g_find_program_in_path (arguments[0]);
  GStrv command = NULL;

  if (arguments[1] == NULL && program == NULL)
    g_shell_parse_argv (arguments[0], NULL, &command, NULL);
  return command ? command : g_strdupv (arguments);
}

static SkExit
run_connect (SkCommandLine *cmdline)
{
  Run run = { .program = { .patience_ms = SK_DEFAULT_PATIENCE_MS,
                           .language = sk_language_current () } };
  const SkOption options[] = {
    { "name", SK_OPTION_BYTES, &run.join.name,
      N_ ("The name to play under (default the engine’s own)"), N_ ("NAME") },
    { "level", SK_OPTION_COUNT, &run.join.level,
      N_ ("Play the server’s computer at this level, and not whoever waits"), "N", SK_MAX_LEVEL },
    { "games", SK_OPTION_COUNT, &run.games, N_ ("Games to play (default 1, or a whole contest)"),
      "N", MAX_GAMES },
    { "movetime", SK_OPTION_COUNT, &run.move_ms,
      N_ ("Milliseconds a move (1000 in a game with no clock)"), "MS", G_MAXINT },
    { "option", SK_OPTION_ENGINE_OPTIONS, &run.program.options,
      N_ ("Set an option of the engine; may be repeated"), N_ ("NAME=VALUE") },
    { NULL },
  };
  g_autoptr (GError) error = NULL;
  g_autofree char *clean = NULL;

  sk_command_line_parse (cmdline, options);
  parse_link (cmdline, &run);
  if (run.join.name != NULL && !(clean = sk_name_clean (run.join.name, &error)))
    sk_cli_usage_error ("%s", sk_play_error_sentence (error, sk_language_current ()));
  run.program.command = split_command (cmdline->arguments + 1);
  run.games = run.games || run.link.kind == SK_LINK_CONTEST ? run.games : 1;
  run.join.rules = cmdline->rules;
  run.join.secret = g_getenv ("SURAKARTA_SECRET");
  play (&run);
  sk_program_clear (&run.program);
  g_free (run.engine_name);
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
