/* The bench command, which times a fixed search. */
#include <stdio.h>

#include "app/cli/command-line.h"
#include "core/engine/search.h"
#include "core/rules/notation/enum-strings.h"

#define DEFAULT_DEPTH 11
#define POSITIONS_A_VARIANT 6
#define PLIES_APART 7

typedef struct {
  guint64 nodes;
  gint64 microseconds;
} Work;

/* Searches positions along a game that the engine plays against itself at a low depth. */
static Work
measure (const SkRules *rules, int depth)
{
  g_autoptr (SkGame) game = sk_game_new (rules, NULL);
  Work work = { 0 };

  for (int ply = 0; ply < POSITIONS_A_VARIANT * PLIES_APART && !sk_game_is_over (game); ply++) {
    SkSearch search = { .depth = ply % PLIES_APART == 0 ? depth : 2 };
    gint64 started = g_get_monotonic_time ();
    SkAnalysis analysis = sk_analyse (game, &search, NULL, NULL, NULL);

    work.microseconds += g_get_monotonic_time () - started;
    work.nodes += analysis.nodes;
    sk_game_play (game, analysis.lines[0].moves[0]);
  }
  return work;
}

static void
print_work (const char *label, Work work)
{
  printf ("%s%" G_GUINT64_FORMAT " nodes %" G_GUINT64_FORMAT " nps\n", label, work.nodes,
          work.nodes * G_USEC_PER_SEC / MAX (work.microseconds, 1));
}

static SkExit
run (SkCommandLine *cmdline)
{
  int depth = DEFAULT_DEPTH;
  const SkOption options[] = {
    { "depth", SK_OPTION_COUNT, &depth, N_ ("Search this many plies deep (default 11)"), "N",
      SK_MAX_DEPTH },
    { NULL },
  };
  Work total = { 0 };

  sk_command_line_parse (cmdline, options);
  for (const SkRules *rules = sk_variants; rules < sk_variants + SK_N_VARIANTS; rules++) {
    g_autofree char *label =
        g_strdup_printf ("%d×%d %-8s", rules->size, rules->size, sk_steps_code (rules->steps));
    Work work = measure (rules, depth);

    print_work (label, work);
    total.nodes += work.nodes;
    total.microseconds += work.microseconds;
  }
  print_work ("", total);
  return SK_EXIT_OK;
}

const SkCommand sk_command_bench = {
  .name = "bench",
  .summary = N_ ("Print the nodes and the speed of a fixed search"),
  .run = run,
};
