#include <math.h>
#include <unistd.h>

#include "app/cli/command.h"
#include "app/cli/match/runner.h"
#include "core/base/durable-file.h"
#include "core/engine/search.h"

#define DEFAULT_GAMES 100
#define DEFAULT_MOVE_MS 100
#define MAX_GAMES 10000000
#define MAX_JOBS 256
#define MAX_ODDS 1000
#define MAX_ELO 1000

/* The options as they were typed. */
typedef struct {
  char *games, *jobs, *seed, *patience, *movetime, *nodes, *depth, *clock, *odds, *sprt, *records;
} Texts;

static gboolean
parse (SkCall *call, Texts *texts, SkMatchRunner *series)
{
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_STRING, &texts->games,
      N_ ("Games to play, two from each opening (default 100)"), "N" },
    { "movetime", 0, 0, G_OPTION_ARG_STRING, &texts->movetime,
      N_ ("Milliseconds a move (100 if no limit is given)"), "MS" },
    { "clock", 0, 0, G_OPTION_ARG_STRING, &texts->clock, N_ ("Seconds a game, plus seconds a move"),
      "10+0.1" },
    { "nodes", 0, 0, G_OPTION_ARG_STRING, &texts->nodes, N_ ("Nodes a move"), "N" },
    { "depth", 0, 0, G_OPTION_ARG_STRING, &texts->depth, N_ ("Plies to search a move"), "N" },
    { "odds", 0, 0, G_OPTION_ARG_STRING, &texts->odds,
      N_ ("Give the second engine N times the time or nodes"), "N" },
    { "first-option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &series->programs[0].options,
      N_ ("Set an option of the first engine; may be repeated"), N_ ("NAME=VALUE") },
    { "second-option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &series->programs[1].options,
      N_ ("Set an option of the second engine; may be repeated"), N_ ("NAME=VALUE") },
    { "sprt", 0, 0, G_OPTION_ARG_STRING, &texts->sprt,
      N_ ("Stop once the first engine’s lead is shown to be the one or the other"), "ELO0,ELO1" },
    { "records", 0, 0, G_OPTION_ARG_FILENAME, &texts->records, N_ ("Add the games to this file"),
      N_ ("FILE") },
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &texts->jobs,
      N_ ("Games to play at once (default one for each processor)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &texts->seed, N_ ("Chooses the openings (default 1)"),
      "N" },
    { "patience", 0, 0, G_OPTION_ARG_STRING, &texts->patience,
      N_ ("How late an answer may be before it loses the game (default 5000)"), "MS" },
    G_OPTION_ENTRY_NULL,
  };

  return sk_call_parse (call, entries);
}

static gboolean
read_limits (const SkCall *call, const Texts *texts, SkMatchRunner *series)
{
  int time_ms = texts->clock || texts->nodes || texts->depth ? 0 : DEFAULT_MOVE_MS;
  int nodes = 0, depth = 0, odds = 1, patience_ms = SK_DEFAULT_PATIENCE_MS;

  if (!sk_call_read_count (call, "--movetime", texts->movetime, G_MAXINT, &time_ms) ||
      !sk_call_read_count (call, "--nodes", texts->nodes, G_MAXINT, &nodes) ||
      !sk_call_read_count (call, "--depth", texts->depth, SK_MAX_DEPTH, &depth) ||
      !sk_call_read_count (call, "--patience", texts->patience, G_MAXINT, &patience_ms) ||
      !sk_call_read_count (call, "--odds", texts->odds, MAX_ODDS, &odds) ||
      (texts->clock && !sk_call_read_clock (call, texts->clock, &series->time)))
    return FALSE;

  series->time.odds = odds;
  for (int i = 0; i < 2; i++) {
    SkProgram *program = &series->programs[i];
    gint64 share = i == 0 ? 1 : odds;

    program->time_ms = share * time_ms;
    program->nodes = share * nodes;
    program->depth = depth;
    program->patience_ms = patience_ms;
    program->language = call->language;
  }
  return TRUE;
}

static gboolean
read_program (const SkCall *call, const char *command, const char *option_name, SkProgram *program)
{
  g_autoptr (GError) error = NULL;

  if (!sk_call_check_engine_options (call, option_name, program->options))
    return FALSE;
  if (g_shell_parse_argv (command, NULL, &program->command, &error))
    return TRUE;
  sk_call_misuse (call, "%s", error->message);
  return FALSE;
}

static gboolean
read_series (const SkCall *call, const Texts *texts, SkMatchRunner *series)
{
  double bounds[2] = { 0 };

  if (texts->sprt &&
      (!sk_parse_pair (texts->sprt, ',', MAX_ELO, bounds) || bounds[0] >= bounds[1])) {
    sk_call_misuse (
        call,
        sk_translate (call->language,
                      "--sprt takes two rising numbers from %d to %d, such as 0,10, not “%s”"),
        -MAX_ELO, MAX_ELO, texts->sprt);
    return FALSE;
  }
  series->sprt = texts->sprt != NULL;
  series->elo0 = bounds[0];
  series->elo1 = bounds[1];
  series->rules = call->rules;
  return sk_call_read_count (call, "--games", texts->games, MAX_GAMES, &series->games) &&
         sk_call_read_count (call, "--jobs", texts->jobs, MAX_JOBS, &series->jobs) &&
         sk_call_read_count (call, "--seed", texts->seed, G_MAXINT, &series->seed) &&
         read_limits (call, texts, series) &&
         read_program (call, call->arguments[0], "--first-option", &series->programs[0]) &&
         read_program (call, call->arguments[1], "--second-option", &series->programs[1]);
}

static void
print_outcome (const SkMatchRunner *series)
{
  SkLanguage language = series->language;
  g_autofree char *summary = sk_match_runner_summary (series);
  double ratio = sk_match_likelihood_ratio (&series->score, series->elo0, series->elo1);

  printf (sk_translate (language, "%s against %s\n"), series->names[0], series->names[1]);
  for (int i = 0; i < 2; i++)
    if (series->forfeits[i] > 0)
      printf (sk_translate (language, "Games forfeited by %s: %d\n"), series->names[i],
              series->forfeits[i]);
  if (series->twin_pairs > 0)
    printf (
        sk_translate (language, "Pairs whose two games were the same, and so prove nothing: %d\n"),
        series->twin_pairs);
  if (series->sprt && fabs (ratio) < SK_SPRT_BOUND)
    puts (sk_translate (language, "SPRT: no verdict yet"));
  else if (series->sprt)
    printf (sk_translate (language, "SPRT: %s is accepted\n"), ratio > 0 ? "H1" : "H0");
  puts (summary);
}

static SkExit
play (const SkCall *call, SkMatchRunner *series, const char *records)
{
  g_autoptr (GError) error = NULL;
  guint watch;

  for (int i = 0; i < 2; i++)
    if (!(series->names[i] = sk_program_check (&series->programs[i], &series->rules, &error)))
      return sk_call_fail (call, "%s", error->message);
  if (strcmp (series->names[0], series->names[1]) == 0) {
    g_autofree char *name = series->names[1];

    series->names[1] = g_strconcat (name, " (2)", NULL);
  }
  series->records = records ? sk_file_open_to_append (records, &error) : -1;
  if (error != NULL)
    return sk_call_fail (call, "%s: %s", records, error->message);

  watch = sk_watch_interrupts (&series->interrupted);
  sk_match_runner_run (series);
  g_source_remove (watch);
  if (series->records >= 0)
    close (series->records);
  if (sk_match_games (&series->score) > 0)
    print_outcome (series);
  if ((error = g_steal_pointer (&series->write_error)))
    return sk_call_fail (call, "%s: %s", records, error->message);
  if (series->interrupted)
    return sk_call_fail (call, "%s", sk_translate (call->language, "The match was interrupted"));
  return SK_EXIT_OK;
}

static SkExit
run (SkCall *call)
{
  Texts texts = { NULL };
  SkMatchRunner series = {
    .language = call->language,
    .games = DEFAULT_GAMES,
    .jobs = (int) g_get_num_processors (),
    .seed = 1,
  };
  SkExit status = SK_EXIT_USAGE;

  if (parse (call, &texts, &series) && read_series (call, &texts, &series))
    status = play (call, &series, texts.records);
  for (int i = 0; i < 2; i++) {
    sk_program_clear (&series.programs[i]);
    g_free (series.names[i]);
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
