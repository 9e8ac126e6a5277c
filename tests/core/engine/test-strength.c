#include "core/engine/computer.h"
#include "tests/support/variants.h"

static void
test_levels_are_points_on_the_scale (void)
{
  for (int i = 0; i < N_VARIANTS; i++) {
    SkRules rules = variant (i);

    g_assert_cmpint (sk_level_rating (&rules, SK_MIN_LEVEL), ==, SK_MIN_RATING);
    g_assert_cmpint (sk_level_rating (&rules, SK_MAX_LEVEL), <, SK_MAX_RATING);
    for (int level = SK_MIN_LEVEL; level <= SK_MAX_LEVEL; level++) {
      int rating = sk_level_rating (&rules, level);

      g_assert_true (level == SK_MIN_LEVEL || rating > sk_level_rating (&rules, level - 1));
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
    g_assert_cmpuint (sk_rated_search (game, G_MAXINT, 0).nodes, ==,
                      sk_skill_search (game, SK_MAX_SKILL, 0).nodes);
  }
}

static void
test_more_points_never_overlook_more (void)
{
  for (int i = 0; i < N_VARIANTS; i++) {
    SkRules rules = variant (i);
    g_autoptr (SkGame) game = sk_game_new (&rules, NULL);

    for (int rating = SK_MIN_RATING; rating < SK_MAX_RATING; rating++)
      g_assert_cmpint (sk_rated_search (game, rating + 1, 0).style.oversight, <=,
                       sk_rated_search (game, rating, 0).style.oversight);
  }
}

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

/* Between levels 3 and 4, where the levels are far apart. The margin is for so few games; the
 * calibration's --check plays the whole scale. */
static void
test_200_points_more_scores_three_quarters (void)
{
  for (int i = 0; i < N_VARIANTS; i++) {
    SkRules rules = variant (i);
    int rating = sk_level_rating (&rules, 3);

    g_assert_cmpfloat_with_epsilon (percent_taken (&rules, rating + 200, rating, 100), 76, 13);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/strength/levels-are-points-on-the-scale", test_levels_are_points_on_the_scale);
  g_test_add_func ("/strength/ratings-off-the-scale", test_ratings_off_the_scale);
  g_test_add_func ("/strength/more-points-never-overlook-more",
                   test_more_points_never_overlook_more);
  g_test_add_func ("/strength/200-points-more-scores-three-quarters",
                   test_200_points_more_scores_three_quarters);
  return g_test_run ();
}
