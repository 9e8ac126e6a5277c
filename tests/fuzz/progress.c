#include "core/ratings/puzzle-progress.h"
#include "core/ratings/review-summary.h"
#include "tests/fuzz/fuzz.h"

static void
check_row (const char *row)
{
  SkPuzzle puzzle;
  SkReport report;

  if (sk_puzzle_parse (row, &puzzle)) {
    g_autofree char *text = sk_puzzle_to_text (&puzzle);

    g_assert_true (sk_puzzle_parse (text, &puzzle));
  } else if (sk_report_parse (row, &report)) {
    g_autofree char *text = sk_report_to_text (&report);

    g_assert_true (sk_report_parse (text, &report));
  }
}

/* The first line is a solver's rating and deviation. Each of the others is tried as the id of a
 * solved puzzle, a row of the set of puzzles, and a game's report. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_auto (GStrv) lines = sk_fuzz_lines (data, size);
  const char *const *ids = (const char *const *) lines;
  g_autoptr (SkSolver) solver = NULL;
  char *rest;
  double rating;

  if (lines[0] == NULL)
    return 0;
  for (char **line = lines + 1; *line; line++)
    check_row (*line);

  rating = g_ascii_strtod (lines[0], &rest);
  solver = sk_solver_new (ids + 1, ids, rating, g_ascii_strtod (rest, NULL));
  sk_solver_answer (solver, sk_puzzle_get (sk_solver_choose (solver, SK_ANY_THEME, NULL)),
                    size % 2);
  g_assert_cmpfloat (solver->rating.rating, >=, SK_LEAST_PUZZLE_RATING);
  g_assert_cmpfloat (solver->rating.deviation, >, 0);
  return 0;
}
