/* Simulated players win as often as their ratings predict. tests/bench/match.c plays real games. */
#include <math.h>

#include "core/ratings/player-rating.h"

#define PLAYERS 150

static double
play_match (SkPlayerRating *rating, const SkRules *rules, int strength, GRand *random)
{
  int match = sk_match_rating (rules, sk_player_rating_value (rating));
  double score = g_rand_double (random) < 1 / (1 + pow (10, (match - strength) / 400.0));

  sk_player_rating_add (rating, match, score);
  return score;
}

/* What players of @strength score in games @first to @last, after 30 games at @before unless 0. */
static double
share_won (const SkRules *rules, int before, int strength, int first, int last)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (strength);
  double points = 0;

  for (int player = 0; player < PLAYERS; player++) {
    SkPlayerRating rating = sk_player_rating_new ();

    for (int game = 0; before != 0 && game < 30; game++)
      play_match (&rating, rules, before, random);
    for (int game = 1; game <= last; game++)
      points += play_match (&rating, rules, strength, random) * (game >= first);
  }
  return points / PLAYERS / (last - first + 1);
}

static void
test_even_from_the_tenth_game (void)
{
  for (int level = SK_MIN_LEVEL; level <= 6; level++) {
    double share =
        share_won (&SK_RULES_DEFAULT, 0, sk_level_rating (&SK_RULES_DEFAULT, level), 10, 19);

    g_test_message ("Level %d: %.3f", level, share);
    g_assert_cmpfloat_with_epsilon (share, 0.5, 0.1);
  }
}

static void
test_follows_a_leap (void)
{
  double share = share_won (&SK_RULES_DEFAULT, 700, 1200, 20, 29);

  g_test_message ("%.3f", share);
  g_assert_cmpfloat_with_epsilon (share, 0.5, 0.1);
}

static void
test_starts_gently (void)
{
  SkPlayerRating winner = sk_player_rating_new (), loser = winner;

  g_assert_cmpint (sk_player_rating_value (&winner), ==, SK_MIN_RATING);
  sk_player_rating_add (&winner, SK_MIN_RATING, 1);
  sk_player_rating_add (&loser, SK_MIN_RATING, 0);
  g_assert_cmpint (sk_player_rating_value (&winner), >, 500);
  g_assert_cmpint (sk_player_rating_value (&winner), <, 750);
  g_assert_cmpint (sk_match_rating (&SK_RULES_DEFAULT, sk_player_rating_value (&loser)), ==,
                   SK_MIN_RATING);
}

static void
test_stays_on_the_scale (void)
{
  SkPlayerRating rating = sk_player_rating_new ();
  int top = sk_level_rating (&SK_RULES_DEFAULT, SK_MAX_LEVEL);

  for (int game = 0; game < 1000; game++)
    sk_player_rating_add (&rating, top, 1);
  g_assert_cmpint (sk_match_rating (&SK_RULES_DEFAULT, sk_player_rating_value (&rating)), ==, top);
  for (int game = 0; game < 1000; game++)
    sk_player_rating_add (&rating, SK_MIN_RATING, 0);
  g_assert_cmpint (sk_player_rating_value (&rating), >, 0);
  g_assert_cmpint (sk_player_rating_value (&rating), <, SK_MIN_RATING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player-rating/even-from-the-tenth-game", test_even_from_the_tenth_game);
  g_test_add_func ("/player-rating/follows-a-leap", test_follows_a_leap);
  g_test_add_func ("/player-rating/starts-gently", test_starts_gently);
  g_test_add_func ("/player-rating/stays-on-the-scale", test_stays_on_the_scale);
  return g_test_run ();
}
