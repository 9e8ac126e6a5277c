#include "app/cli/match-command.h"

#include <unistd.h>

#include "core/base/durable-file.h"
#include "core/engine/search.h"

#define DEFAULT_MOVE_MS 100
#define MAX_JOBS 256

void
sk_match_command_parse (SkCommandLine *cmdline, const SkOption *options, SkMatchRunner *match)
{
  int time_ms = 0, nodes = 0, depth = 0, patience_ms = SK_DEFAULT_PATIENCE_MS;
  SkTimeControl clock = { 0 };
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (SkOption));
  g_autoptr (GError) error = NULL;
  const SkOption shared[] = {
    { "movetime", SK_OPTION_COUNT, &time_ms, N_ ("Milliseconds a move (100 if no limit is given)"),
      "MS", G_MAXINT },
    { "clock", SK_OPTION_CLOCK, &clock, N_ ("Seconds a game, plus seconds a move"), "10+0.1" },
    { "nodes", SK_OPTION_COUNT, &nodes, N_ ("Nodes a move"), "N", G_MAXINT },
    { "depth", SK_OPTION_COUNT, &depth, N_ ("Plies to search a move"), "N", SK_MAX_DEPTH },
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

  match->jobs = (int) g_get_num_processors ();
  match->seed = 1;
  for (; options->name != NULL; options++)
    g_array_append_vals (all, options, 1);
  g_array_append_vals (all, shared, G_N_ELEMENTS (shared));
  sk_command_line_parse (cmdline, &g_array_index (all, SkOption, 0));
  if (time_ms == 0 && clock.initial_ms == 0 && nodes == 0 && depth == 0)
    time_ms = DEFAULT_MOVE_MS;
  match->time = (SkTimeControl){ clock.initial_ms, clock.increment_ms, match->time.odds };
  match->rules = cmdline->rules;
  for (int i = 0; cmdline->arguments[i] != NULL; i++) {
    SkProgram *program = &match->programs[i];
    gint64 share = i == 0 ? 1 : match->time.odds;

    if (!g_shell_parse_argv (cmdline->arguments[i], NULL, &program->command, &error))
      sk_cli_usage_error ("%s", error->message);
    program->time_ms = share * time_ms;
    program->nodes = share * nodes;
    program->depth = depth;
    program->patience_ms = patience_ms;
    program->language = sk_language_current ();
  }
}

static SkExit
play (SkMatchRunner *match, SkExit (*report) (const SkMatchRunner *match))
{
  const char *records = match->records_path;
  g_autoptr (GError) error = NULL;
  SkExit status;
  guint watch;

  for (int i = 0; i < 2 && match->programs[i].command != NULL; i++)
    if (!(match->names[i] = sk_program_check (&match->programs[i], &match->rules, &error)))
      return sk_cli_error ("%s", error->message);
  if (g_strcmp0 (match->names[0], match->names[1]) == 0) {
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
  status = sk_match_games (&match->score) > 0 ? report (match) : SK_EXIT_OK;
  if ((error = g_steal_pointer (&match->write_error)))
    return sk_cli_error ("%s: %s", records, error->message);
  return match->interrupted ? sk_cli_error ("%s", _ ("The match was interrupted")) : status;
}

SkExit
sk_match_command_play (SkMatchRunner *match, SkExit (*report) (const SkMatchRunner *match))
{
  SkExit status = play (match, report);

  for (int i = 0; i < 2; i++) {
    sk_program_clear (&match->programs[i]);
    g_free (match->names[i]);
  }
  return status;
}
