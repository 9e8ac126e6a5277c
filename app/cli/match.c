/* The match command: its options, and the report at the end. */
#include <math.h>

#include "app/cli/match-command.h"

#define DEFAULT_GAMES 100
#define MAX_ODDS 1000
#define MAX_ELO 1000

static SkExit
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
  return SK_EXIT_OK;
}

static SkExit
run (SkCommandLine *cmdline)
{
  SkMatchRunner match = { .games = DEFAULT_GAMES, .time.odds = 1, .job_limit = G_MAXINT };
  const char *sprt = NULL;
  const SkOption options[] = {
    { "games", SK_OPTION_COUNT, &match.games,
      N_ ("Games to play, two from each opening (default 100)"), "N", SK_MAX_MATCH_GAMES },
    { "odds", SK_OPTION_COUNT, &match.time.odds,
      N_ ("Give the second engine N times the time or nodes"), "N", MAX_ODDS },
    { "first-option", SK_OPTION_ENGINE_OPTIONS, &match.programs[0].options,
      N_ ("Set an option of the first engine; may be repeated"), N_ ("NAME=VALUE") },
    { "second-option", SK_OPTION_ENGINE_OPTIONS, &match.programs[1].options,
      N_ ("Set an option of the second engine; may be repeated"), N_ ("NAME=VALUE") },
    { "sprt", SK_OPTION_TEXT, &sprt,
      N_ ("Stop once the first engine’s lead is shown to be the one or the other"), "ELO0,ELO1" },
    { NULL },
  };

  sk_match_command_parse (cmdline, options, &match);
  match.sprt = sprt != NULL;
  if (sprt && (!sk_parse_pair (sprt, ',', MAX_ELO, match.elo) || match.elo[0] >= match.elo[1]))
    sk_cli_usage_error (_ ("--sprt takes two rising numbers from %d to %d, such as 0,10, not “%s”"),
                        -MAX_ELO, MAX_ELO, sprt);
  return sk_match_command_play (&match, print_outcome);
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
