/* Plays a match between two programs, or a program and the computer, several games at a time, and
 * prints the progress on standard error. Each opening is played twice, once with each colour. */
#pragma once

#include <stdio.h>

#include "app/cli/match/statistics.h"
#include "core/ugi/program-driver.h"

typedef struct SkMatchRunner SkMatchRunner;

struct SkMatchRunner {
  SkProgram programs[2];
  char *names[2];
  SkRules rules;
  SkTimeControl time; /* The first program's. The second gets that times the odds. */
  int games, jobs, seed;
  gboolean sprt; /* Stop once the test accepts one of the two differences in @elo */
  double elo[2];
  const char *records_path; /* Or NULL */
  int records;              /* The file to which each game is added as it ends, or -1 */

  /* If set, this is called in place of printing the progress, with the first program's side and
   * score. It may change @games and the three fields below. */
  void (*on_game_over) (SkMatchRunner *match, SkSide side, int computer_rating, int half_points);
  int computer_rating; /* If not 0, the computer plays at this in place of a second program */
  int job_limit;       /* How many of the @jobs may start a pair */
  gboolean stopped;

  /* Results */
  int next_pair; /* The number that have been started */
  SkMatchScore score;
  int forfeits[2]; /* By program */
  int twin_pairs;  /* Pairs whose two games had the same moves */
  gboolean interrupted;
  GError *write_error; /* From writing the records, which ends the match; or NULL */

  /* Private */
  gboolean on_terminal;
  gint64 last_logged;
};

/* Runs the main context until the match ends. Setting @interrupted ends it early, and only the
 * finished games count. */
void sk_match_runner_run (SkMatchRunner *match);

/* Returns the results so far as one line. There must have been a game. */
char *sk_match_runner_summary (const SkMatchRunner *match);
