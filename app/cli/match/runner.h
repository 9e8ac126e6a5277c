/* Plays a match between two programs, several games at a time, and prints the progress on
 * standard error. Each opening is played twice, once with each colour. */
#pragma once

#include <stdio.h>

#include "app/cli/match/statistics.h"
#include "core/ugi/program-driver.h"

typedef struct {
  SkProgram programs[2];
  char *names[2];
  SkRules rules;
  SkTimeControl time; /* The first program's. The second gets that times the odds. */
  int games, jobs, seed;
  gboolean sprt; /* Stop once the test accepts one of the two differences in @elo */
  double elo[2];
  const char *records_path; /* Or NULL */
  int records;              /* The file to which each game is added as it ends, or -1 */

  /* Results */
  SkMatchScore score;
  int forfeits[2]; /* By program */
  int twin_pairs;  /* Pairs whose two games had the same moves */
  gboolean interrupted;
  GError *write_error; /* From writing the records, which ends the match; or NULL */

  /* Private */
  gboolean on_terminal, stopped;
  int next_pair;
  gint64 last_logged;
} SkMatchRunner;

/* Runs the main context until the match ends. Setting @interrupted ends it early, and only the
 * finished games count. */
void sk_match_runner_run (SkMatchRunner *match);

/* Returns the results so far as one line. There must have been a game. */
char *sk_match_runner_summary (const SkMatchRunner *match);
