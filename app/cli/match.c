/* The match command: its options, and the report at the end. */
#include <math.h>
#include <unistd.h>

#include "app/cli/command-line.h"
#include "app/cli/match/runner.h"
#include "core/base/durable-file.h"
#include "core/engine/search.h"

#define DEFAULT_GAMES 100
#define DEFAULT_MOVE_MS 100
#define MAX_GAMES 10000000
#define MAX_JOBS 256
#define MAX_ODDS 1000
#define MAX_ELO 1000

static void
parse (SkCommandLine *cmdline, SkMatchRunner *match)
{
  int time_ms = 0, nodes = 0, depth = 0, odds = 1, patience_ms = SK_DEFAULT_PATIENCE_MS;
  const char *sprt = NULL;
  g_autoptr (GError) error = NULL;
  const SkOption options[] = {
    { "games", SK_OPTION_COUNT, &match->games,
      N_ ("Games to play, two from each opening (default 100)"), "N", MAX_GAMES },
    { "movetime", SK_OPTION_COUNT, &time_ms, N_ ("Milliseconds a move (100 if no limit is given)"),
      "MS", G_MAXINT },
    { "clock", SK_OPTION_CLOCK, &match->time, N_ ("Seconds a game, plus seconds a move"),
      "10+0.1" },
    { "nodes", SK_OPTION_COUNT, &nodes, N_ ("Nodes a move"), "N", G_MAXINT },
    { "depth", SK_OPTION_COUNT, &depth, N_ ("Plies to search a move"), "N", SK_MAX_DEPTH },
    { "odds", SK_OPTION_COUNT, &odds, N_ ("Give the second engine N times the time or nodes"), "N",
      MAX_ODDS },
    { "first-option", SK_OPTION_ENGINE_OPTIONS, &match->programs[0].options,
      N_ ("Set an option of the first engine; may be repeated"), N_ ("NAME=VALUE") },
    { "second-option", SK_OPTION_ENGINE_OPTIONS, &match->programs[1].options,
      N_ ("Set an option of the second engine; may be repeated"), N_ ("NAME=VALUE") },
    { "sprt", SK_OPTION_TEXT, &sprt,
      N_ ("Stop once the first engine’s lead is shown to be the one or the other"), "ELO0,ELO1" },
    { "records", SK_OPTION_BYTES, &match->records_path, N_ ("Add the games to this file"),
      N_ ("FILE") },
    { "jobs", SK_OPTION_COUNT, &match->jobs,
      N_ ("Games to play at once (default one for each processor)"), "N", MAX_JOBS },
    { "seed", SK_OPTION_COUNT, &match->seed, N_ ("Chooses the openings (default 1)"), "N",
      G_MAXINT },
    { "patience", SK_OPTION_COUNT, &patience_ms,
      N_ ("How late an answer may be before it loses the game (default 5000)"), "MS", G_MAXINT },
    { NULL },
  };

  sk_command_line_parse (cmdline, options);
  match->sprt = sprt != NULL;
  if (sprt && (!sk_parse_pair (sprt, ',', MAX_ELO, match->elo) || match->elo[0] >= match->elo[1]))
    sk_cli_usage_error (_ ("--sprt takes two rising numbers from %d to %d, such as 0,10, not “%s”"),
                        -MAX_ELO, MAX_ELO, sprt);

  if (time_ms == 0 && match->time.initial_ms == 0 && nodes == 0 && depth == 0)
    time_ms = DEFAULT_MOVE_MS;
  match->rules = cmdline->rules;
  match->time.odds = odds;
  for (int i = 0; i < 2; i++) {
    SkProgram *program = &match->programs[i];
    gint64 share = i == 0 ? 1 : odds;

    if (!g_shell_parse_argv (cmdline->arguments[i], NULL, &program->command, &error))
      sk_cli_usage_error ("%s", error->message);
    program->time_ms = share * time_ms;
    program->nodes = share * nodes;
    program->depth = depth;
    program->patience_ms = patience_ms;
    program->language = sk_language_current ();
  }
}

static void
print_outcome (const SkMatchRunner *match)
{
  g_autofree char *summary = sk_match_runner_summary (match);
  double ratio = sk_match_likelihood_ratio (&match->score, match->elo[0], match->elo[1]);

  printf (_ ("%s against %s\n"), match->names[0], match->names[1]);
  for (int i = 0; i < 2; i++)
    if (match->forfeits[i] > 0)
      printf (_ ("Games forfeited by %s: %d\n"), match->names[i], match->forfeits[i]);
  if (match->twin_pairs > 0)
    printf (_ ("Pairs whose two games were the same, and so prove nothing: %d\n"),
            match->twin_pairs);
  if (match->sprt && fabs (ratio) < SK_SPRT_BOUND)
    puts (_ ("SPRT: no verdict yet"));
  else if (match->sprt)
    printf (_ ("SPRT: %s is accepted\n"), ratio > 0 ? "H1" : "H0");
  puts (summary);
}

static SkExit
play (SkMatchRunner *match)
{
  const char *records = match->records_path;
  g_autoptr (GError) error = NULL;
  guint watch;

  for (int i = 0; i < 2; i++)
    if (!(match->names[i] = sk_program_check (&match->programs[i], &match->rules, &error)))
      return sk_cli_error ("%s", error->message);
  if (strcmp (match->names[0], match->names[1]) == 0) {
    g_autofree char *name = match->names[1];

    match->names[1] = g_strconcat (name, " (2)", NULL);
  }
  match->records = records ? sk_file_open_to_append (records, &error) : -1;
  if (error != NULL)
    return sk_cli_error ("%s: %s", records, error->message);

  watch = sk_watch_interrupts (&match->interrupted, TRUE);
  sk_match_runner_run (match);
  g_source_remove (watch);
  if (match->records >= 0)
    close (match->records);
  if (sk_match_games (&match->score) > 0)
    print_outcome (match);
  if ((error = g_steal_pointer (&match->write_error)))
    return sk_cli_error ("%s: %s", records, error->message);
  if (match->interrupted)
    return sk_cli_error ("%s", _ ("The match was interrupted"));
  return SK_EXIT_OK;
}

static SkExit
run (SkCommandLine *cmdline)
{
  SkMatchRunner match = {
    .games = DEFAULT_GAMES,
    .jobs = (int) g_get_num_processors (),
    .seed = 1,
  };
  SkExit status;

  parse (cmdline, &match);
  status = play (&match);
  for (int i = 0; i < 2; i++) {
    sk_program_clear (&match.programs[i]);
    g_free (match.names[i]);
  }
  return status;
}

const SkCommand sk_command_match = {
  .name = "match",
  .parameters = N_ ("COMMAND COMMAND"),
  .summary = N_ ("Play two UGI engines against each other"),
  .min_arguments = 2,
  .max_arguments = 2,
  .takes_rules = TRUE,
  .run = run,
};
