/* Simulates matches to check how often SPRT is wrong. */
#include <math.h>

#include "app/cli/match/statistics.h"

#define MATCHES 2000
#define MOST_ERRORS 0.06 /* 5%, and two standard errors */

/* @draws is the share of the most draws that the true difference @elo allows. */
static gboolean
accepts_upper (GRand *random, const double bounds[2], double elo, double draws)
{
  double share = 1 / (1 + pow (10, -elo / 400)), half_draws = draws * MIN (share, 1 - share);
  SkMatchScore score = { 0 };
  double ratio;

  do {
    int pair = 0;

    for (int game = 0; game < 2; game++) {
      double luck = g_rand_double (random);
      int half_points = (luck < share - half_draws) + (luck < share + half_draws);

      score.games[half_points]++;
      pair += half_points;
    }
    score.pairs[pair]++;
    ratio = sk_match_likelihood_ratio (&score, bounds[0], bounds[1]);
  } while (fabs (ratio) < SK_SPRT_BOUND);
  return ratio > 0;
}

static void
test_errors (void)
{
  static const double bounds[][2] = { { 0, 100 }, { 0, 200 }, { -100, 100 }, { 200, 600 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (bounds); i++) {
    for (int setting = 0; setting < 4; setting++) {
      int truth = setting % 2, errors = 0;
      double draws = setting < 2 ? 0 : 0.4;

      for (int match = 0; match < MATCHES; match++)
        errors += accepts_upper (random, bounds[i], bounds[i][truth], draws) != truth;
      g_test_message ("%g,%g with H%d true and draws %g: %.1f%%", bounds[i][0], bounds[i][1], truth,
                      draws, 100.0 * errors / MATCHES);
      g_assert_cmpfloat (errors, <=, MOST_ERRORS * MATCHES);
      /* It must not get that accuracy by playing too many games. */
      if (i == 0)
        g_assert_cmpfloat (errors, >=, MOST_ERRORS / 2 * MATCHES);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sprt/errors", test_errors);
  return g_test_run ();
}
