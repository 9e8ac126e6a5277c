#include "core/engine/computer.h"
#include "tests/support/variants.h"

static void
test_levels_are_points_on_the_scale (void)
{
  static const int ratings[] = { 400, 600, 850, 1200, 1600, 2050, 2550 };

  for (int i = 0; i < N_VARIANTS; i++) {
    SkRules rules = variant (i);

    g_assert_cmpint (sk_top_rating (&rules), <, SK_MAX_RATING);
    for (int level = SK_MIN_LEVEL; level <= SK_MAX_LEVEL; level++) {
      int rating = sk_level_rating (&rules, level);

      g_assert_cmpint (rating, ==,
                       level < SK_MAX_LEVEL ? ratings[level - 1] : sk_top_rating (&rules));
      g_assert_cmpint (sk_level_nearest (&rules, rating - 20), ==, level);
      g_assert_cmpint (sk_level_nearest (&rules, rating + 20), ==, level);
    }
  }
}

static void
test_ratings_off_the_scale (void)
{
  for (int i = 0; i < N_VARIANTS; i++) {
    SkRules rules = variant (i);
    g_autoptr (SkGame) game = sk_game_new (&rules, NULL);

    g_assert_cmpint (sk_level_nearest (&rules, G_MININT), ==, SK_MIN_LEVEL);
    g_assert_cmpint (sk_level_nearest (&rules, G_MAXINT), ==, SK_MAX_LEVEL);
    g_assert_cmpuint (sk_rated_search (game, G_MININT, 0).nodes, ==,
                      sk_rated_search (game, SK_MIN_RATING, 0).nodes);
    g_assert_cmpuint (sk_rated_search (game, G_MAXINT, 0).nodes, ==, 6000000);
  }
}

/* A jump would leave a range of strengths that no rating plays at. */
static void
test_skill_rises_without_a_jump (void)
{
  for (int i = 0; i < N_VARIANTS; i++) {
    SkRules rules = variant (i);

    for (int rating = SK_MIN_RATING; rating < sk_top_rating (&rules); rating++) {
      double rise = sk_skill_at (&rules, rating + 1) - sk_skill_at (&rules, rating);

      g_assert_cmpfloat (rise, >, 0);
      g_assert_cmpfloat (rise, <, 0.01);
    }
  }
}

/* These games take a minute with assertions and sanitizers, so only a release build has them. */
#ifdef NDEBUG
static int
percent_taken (const SkRules *rules, int rating, int rival, guint32 games)
{
  int half_points = 0;

  for (guint32 i = 0; i < games; i++) {
    g_autoptr (SkGame) game = sk_game_new (rules, NULL);
    SkSide side = (SkSide) (i % 2);

    while (!sk_game_is_over (game)) {
      int mover = sk_game_position (game)->turn == side ? rating : rival;

      sk_game_play (game, sk_computer_rated_move (game, mover, i, NULL, NULL));
    }
    half_points += 1 + sk_final_score (sk_game_result (game), side) / SK_SCORE_WIN;
  }
  return 50 * half_points / (int) games;
}

/* The margin is for so few games. The calibration's --check plays more, and the higher levels. */
static void
test_low_levels_score_as_rated (void)
{
  static const int expected[] = { [2] = 76, 81, 88 };

  for (int i = 0; i < N_VARIANTS; i++) {
    SkRules rules = variant (i);

    for (int level = 2; level <= 4; level++)
      g_assert_cmpfloat_with_epsilon (percent_taken (&rules, sk_level_rating (&rules, level),
                                                     sk_level_rating (&rules, level - 1), 80),
                                      expected[level], 12);
  }
}

/* Here the plain evaluation gives way to the learned one, which needs more nodes on this board. */
static void
test_8x8_has_no_dip (void)
{
  SkRules rules = { 8, SK_STEPS_ANY, SK_DEFAULT_COUNT_AFTER };

  g_assert_cmpint (percent_taken (&rules, 1900, 1550, 30), >, 70);
}
#endif

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/strength/levels-are-points-on-the-scale", test_levels_are_points_on_the_scale);
  g_test_add_func ("/strength/ratings-off-the-scale", test_ratings_off_the_scale);
  g_test_add_func ("/strength/skill-rises-without-a-jump", test_skill_rises_without_a_jump);
#ifdef NDEBUG
  g_test_add_func ("/strength/low-levels-score-as-rated", test_low_levels_score_as_rated);
  g_test_add_func ("/strength/8x8-has-no-dip", test_8x8_has_no_dip);
#endif
  return g_test_run ();
}
