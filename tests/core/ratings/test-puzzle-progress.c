#include <math.h>

#include "core/engine/levels.h"
#include "core/ratings/puzzle-progress.h"

static const char *const none[] = { NULL };

static void
test_finds_the_players_strength (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int strength = 400; strength <= 1300; strength += 300) {
    g_autoptr (SkPuzzleProgress) progress = sk_puzzle_progress_new (none, none, 0, 0);
    int solved_late = 0;

    for (int i = 0; i < 120; i++) {
      const SkPuzzle *puzzle =
          sk_puzzle_get (sk_puzzle_progress_choose (progress, SK_ANY_THEME, NULL));
      gboolean solved =
          g_rand_double (random) < 1 / (1 + pow (10, (puzzle->rating - strength) / 400.0));

      g_assert_false (sk_puzzle_progress_has_solved (progress, puzzle));
      sk_puzzle_progress_answer (progress, puzzle, solved);
      solved_late += solved && i >= 20;
    }
    g_test_message ("%d: rated %.0f, solved %d%%", strength, progress->rating.rating, solved_late);
    g_assert_cmpfloat_with_epsilon (progress->rating.rating, strength, 150);
    g_assert_cmpfloat_with_epsilon (solved_late, 67, 15);
  }
}

static void
test_starts_with_one_move (void)
{
  g_autoptr (SkPuzzleProgress) progress = sk_puzzle_progress_new (none, none, 0, 0);

  g_assert_cmpint (
      sk_puzzle_get (sk_puzzle_progress_choose (progress, SK_ANY_THEME, NULL))->solution.length, ==,
      1);
}

static void
test_only_the_first_answer_is_rated (void)
{
  g_autoptr (SkPuzzleProgress) progress = sk_puzzle_progress_new (none, none, 800, 100);
  const SkPuzzle *puzzle = sk_puzzle_get (sk_puzzle_progress_choose (progress, SK_ANY_THEME, NULL));
  double rating;

  sk_puzzle_progress_answer (progress, puzzle, FALSE);
  rating = progress->rating.rating;
  g_assert_cmpfloat (rating, <, 800);
  for (int answer = 0; answer < 4; answer++)
    sk_puzzle_progress_answer (progress, puzzle, answer % 2);
  g_assert_cmpfloat (progress->rating.rating, ==, rating);
  g_assert_true (sk_puzzle_progress_has_solved (progress, puzzle));
}

static void
test_a_hint_leaves_it_unrated (void)
{
  for (int solved = 0; solved < 2; solved++) {
    g_autoptr (SkPuzzleProgress) progress = sk_puzzle_progress_new (none, none, 525, 290);

    g_assert_true (sk_puzzle_progress_hint (progress, sk_puzzle_get (0)));
    sk_puzzle_progress_answer (progress, sk_puzzle_get (0), solved);
    g_assert_false (sk_puzzle_progress_hint (progress, sk_puzzle_get (0)));
    g_assert_true (progress->rating.rating == 525 && progress->rating.deviation == 290);
    g_assert_cmpint (sk_puzzle_progress_has_solved (progress, sk_puzzle_get (0)), ==, solved);
  }
}

static void
test_skipping_keeps_to_the_theme_and_moves_on (void)
{
  for (SkTheme theme = 0; theme < SK_N_THEMES; theme++) {
    g_autoptr (SkPuzzleProgress) progress = sk_puzzle_progress_new (none, none, 3000, 100);
    int last = -1;

    for (int i = 0; i < 10; i++) {
      int index = sk_puzzle_progress_choose (progress, theme, NULL);

      g_assert_true (sk_puzzle_has_theme (sk_puzzle_get (index), theme));
      g_assert_cmpint (index, !=, last);
      last = index;
    }
  }
}

static void
test_damaged_rating_is_rebuilt (void)
{
  const SkPuzzle *hardest = sk_puzzle_get (sk_puzzle_count () - 1);
  const char *const solved[] = { "", "no such id", hardest->id, NULL };
  const double damaged[][2] = { { NAN, 80 }, { 900, NAN }, { -5, 80 }, { 1e99, 80 }, { 900, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++) {
    g_autoptr (SkPuzzleProgress) progress =
        sk_puzzle_progress_new (solved, solved, damaged[i][0], damaged[i][1]);

    g_assert_cmpfloat (progress->rating.rating, ==, hardest->rating);
    g_assert_true (g_hash_table_contains (progress->solved, "no such id"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle-progress/finds-the-players-strength", test_finds_the_players_strength);
  g_test_add_func ("/puzzle-progress/starts-with-one-move", test_starts_with_one_move);
  g_test_add_func ("/puzzle-progress/only-the-first-answer-is-rated",
                   test_only_the_first_answer_is_rated);
  g_test_add_func ("/puzzle-progress/a-hint", test_a_hint_leaves_it_unrated);
  g_test_add_func ("/puzzle-progress/skipping", test_skipping_keeps_to_the_theme_and_moves_on);
  g_test_add_func ("/puzzle-progress/damaged-rating-is-rebuilt", test_damaged_rating_is_rebuilt);
  return g_test_run ();
}
