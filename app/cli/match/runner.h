/* A whole match: pairs of games at several tables at once, with progress on standard error. */
#pragma once

#include <stdio.h>

#include "app/cli/match/statistics.h"
#include "core/ugi/program.h"

typedef struct {
  SkProgram programs[2];
  char *names[2];
  SkRules rules;
  SkTimeControl time; /* The first program's; the second has its odds */
  SkLanguage language;
  int games, jobs, seed;
  gboolean sprt; /* Stop once one of these differences is accepted over the other */
  double elo0, elo1;
  int records; /* The file to which each game is added as it ends, or -1 */

  /* How it went */
  SkMatchScore score;
  int forfeits[2]; /* By program */
  int twin_pairs;  /* In which both games had the same moves */
  gboolean interrupted;
  GError *write_error; /* From writing the records, which ends the match; or NULL */
} SkMatchRunner;

/* Setting @interrupted from the main loop ends it early, with the games finished so far. */
void sk_match_runner_run (SkMatchRunner *series);

/* The results so far as one line. There must have been a game. */
char *sk_match_runner_summary (const SkMatchRunner *series);
