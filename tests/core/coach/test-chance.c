#include "core/coach/winning-chance.h"
#include "core/engine/computer.h"
#include "tests/support/variants.h"

static void
test_every_variant_is_fitted (void)
{
  for (int number = 0; number < N_VARIANTS; number++) {
    SkRules rules = variant (number);
    SkPosition position = sk_position_start (rules.size);

    g_assert_cmpfloat_with_epsilon (sk_chance (&position, &rules, SK_WHITE, SK_USUAL_SLIP_RATE),
                                    0.5, 0.1);
    for (int column = 0; column < 4; column++)
      sk_position_put (&position, sk_point (column, rules.size - 1), SK_NOBODY);
    g_assert_cmpfloat (sk_chance (&position, &rules, SK_WHITE, SK_USUAL_SLIP_RATE), >, 0.7);
    g_assert_cmpfloat (sk_chance (&position, &rules, SK_BLACK, SK_USUAL_SLIP_RATE), <, 0.3);
  }
}

static void
test_a_finished_game_is_certain (void)
{
  SkPosition counted = sk_test_position ("b....b/....../....../....../....../w..... w 80");

  g_assert_cmpfloat (sk_chance (&counted, &SK_RULES_DEFAULT, SK_BLACK, 0.3), ==, 1);
}

static double
slip_rate_of (int level)
{
  const guint32 games = 20;
  double total = 0;

  for (guint32 seed = 0; seed < games; seed++) {
    g_autoptr (SkGame) game = sk_game_new (&SK_RULES_DEFAULT, NULL);

    while (!sk_game_is_over (game))
      sk_game_play (game, sk_computer_move (game, level, seed, NULL, NULL));
    total += sk_slip_rate (game);
  }
  return total / games;
}

static void
test_beginners_slip_more (void)
{
  g_assert_cmpfloat (slip_rate_of (1), >, 2 * slip_rate_of (5));
}

static void
test_winning_chance (void)
{
  g_assert_cmpfloat (sk_winning_chance (0), ==, 0.5);
  g_assert_cmpfloat (sk_winning_chance (SK_SCORE_DECIDED), ==, 1);
  for (int score = 0; score < 2000; score += 50) {
    g_assert_cmpfloat (sk_winning_chance (score + 50), >, sk_winning_chance (score));
    g_assert_cmpfloat_with_epsilon (sk_winning_chance (score) + sk_winning_chance (-score), 1,
                                    1e-9);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chance/every-variant-is-fitted", test_every_variant_is_fitted);
  g_test_add_func ("/chance/a-finished-game-is-certain", test_a_finished_game_is_certain);
  g_test_add_func ("/chance/beginners-slip-more", test_beginners_slip_more);
  g_test_add_func ("/chance/of-a-score", test_winning_chance);
  return g_test_run ();
}
