#include "core/ratings/puzzle-progress.h"
#include "core/ratings/review-summary.h"
#include "tests/fuzz/fuzz.h"

static void
check_row (const char *row)
{
  SkPuzzle puzzle;
  SkReviewSummary summary;

  if (sk_puzzle_parse (row, &puzzle)) {
    g_autofree char *text = sk_puzzle_to_text (&puzzle);

    g_assert_true (sk_puzzle_parse (text, &puzzle));
  } else if (sk_review_summary_parse (row, &summary)) {
    g_autofree char *text = sk_review_summary_to_text (&summary);

    g_assert_true (sk_review_summary_parse (text, &summary));
  }
}

/* The first line is a player's puzzle rating and deviation. Each of the others is tried as the id
 * of a solved puzzle, a row of the set of puzzles, and a review summary. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_auto (GStrv) lines = sk_fuzz_lines (data, size);
  const char *const *ids = (const char *const *) lines;
  g_autoptr (SkPuzzleProgress) progress = NULL;
  char *rest;
  double rating;

  if (lines[0] == NULL)
    return 0;
  for (char **line = lines + 1; *line; line++)
    check_row (*line);

  rating = g_ascii_strtod (lines[0], &rest);
  progress = sk_puzzle_progress_new (ids + 1, ids, rating, g_ascii_strtod (rest, NULL));
  sk_puzzle_progress_answer (
      progress, sk_puzzle_get (sk_puzzle_progress_choose (progress, SK_ANY_THEME, NULL)), size % 2);
  g_assert_cmpfloat (progress->rating.rating, >=, SK_LOWEST_RATING);
  g_assert_cmpfloat (progress->rating.deviation, >, 0);
  return 0;
}
