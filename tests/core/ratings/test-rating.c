/* Simulated players win as often as their ratings predict. tests/bench/match.c plays real games. */
#include "core/ratings/progress.h"

#define PLAYERS 400

static GRand *dice;

static double
result (double strength, double opponent)
{
  return g_rand_double (dice) < 1 / (1 + pow (10, (opponent - strength) / 400));
}

static SkRating
after (SkRating player, int opponent, double score)
{
  return sk_rating_update (sk_rating_drift (player), sk_rating_fixed (opponent), score);
}

static double
play_match (SkRating *player, int strength)
{
  int match = sk_match_rating (&SK_RULES_DEFAULT, *player);
  double score = result (strength, match);

  *player = after (*player, match, score);
  return score;
}

/* What players of @strength score in games @first to @last, after 40 games at @before unless 0. */
static double
share_won (int before, int strength, int first, int last)
{
  double points = 0;

  g_rand_set_seed (dice, strength);
  for (int i = 0; i < PLAYERS; i++) {
    SkRating player = SK_RATING_NEW;

    for (int game = 0; before != 0 && game < 40; game++)
      play_match (&player, before);
    for (int game = 1; game <= last; game++)
      points += play_match (&player, strength) * (game >= first);
  }
  return points / PLAYERS / (last - first + 1);
}

static void
test_even_from_the_tenth_game (void)
{
  for (int level = SK_MIN_LEVEL; level <= 6; level++)
    g_assert_cmpfloat_with_epsilon (
        share_won (0, sk_level_rating (&SK_RULES_DEFAULT, level), 10, 19), 0.5, 0.1);
}

static void
test_follows_a_change (void)
{
  g_assert_cmpfloat_with_epsilon (share_won (700, 1100, 20, 39), 0.5, 0.1);
  g_assert_cmpfloat_with_epsilon (share_won (1500, 1000, 20, 39), 0.5, 0.1);
}

static void
test_thirty_games_against_one_level (void)
{
  int near = 0, inside = 0, settled = 0, players = 0;

  g_rand_set_seed (dice, 1);
  for (int strength = 600; strength <= 2000; strength++, players++) {
    int level = sk_level_rating (&SK_RULES_DEFAULT, sk_level_nearest (&SK_RULES_DEFAULT, strength));
    SkRating player = SK_RATING_NEW;

    for (int game = 0; game < 30; game++)
      player = after (player, level, result (strength, level));
    near += ABS (sk_rating_value (player) - strength) <= 150;
    inside += ABS (sk_rating_value (player) - strength) <= sk_rating_margin (player);
    settled += !sk_rating_is_provisional (player);
  }
  g_assert_cmpint (near, >=, players * 9 / 10);
  g_assert_cmpfloat_with_epsilon ((double) inside / players, 0.96, 0.02);
  g_assert_cmpint (settled, >=, players * 9 / 10);
}

static void
test_a_beginner (void)
{
  SkRating player = SK_RATING_NEW;

  g_assert_cmpint (sk_rating_value (after (player, SK_MIN_RATING, 1)), ==, 650);
  g_assert_cmpint (sk_rating_value (after (player, 2050, 0)), <, SK_MIN_RATING);
  for (int game = 0; game < 10; game++) {
    int before = sk_rating_value (player);

    player = after (player, SK_MIN_RATING, 0);
    g_assert_cmpint (sk_rating_value (player), <, before);
    g_assert_cmpint (sk_rating_value (player), >, SK_LOWEST_RATING);
  }
  g_assert_cmpint (sk_match_rating (&SK_RULES_DEFAULT, player), ==, SK_MIN_RATING);
  g_assert_cmpint (sk_rating_value (after (player, SK_MIN_RATING, 1)), <, SK_MIN_RATING);
}

/* The results ignore strength, so there are upsets of every size, and runs to both ends. */
static void
test_results_move_it_the_right_way (void)
{
  g_rand_set_seed (dice, 2);
  for (int career = 0; career < 300; career++) {
    SkRating players[] = { SK_RATING_NEW, SK_RATING_NEW, SK_RATING_NEW, SK_RATING_NEW };
    double skill = career % 5 / 4.0;

    for (int game = 0; game < 300; game++) {
      SkRating *player = &players[g_rand_int_range (dice, 0, 4)], before = *player;
      SkRating opponent =
          g_rand_boolean (dice)
              ? players[g_rand_int_range (dice, 0, 4)]
              : sk_rating_fixed (g_rand_int_range (dice, SK_LOWEST_RATING, SK_MAX_RATING + 1));
      double score = game % 7 == 6 ? 0.5 : g_rand_double (dice) < skill;

      *player = sk_rating_update (sk_rating_drift (before), opponent, score);
      g_assert_cmpfloat ((sk_rating_value (*player) - sk_rating_value (before)) * (score - 0.5), >=,
                         0);
      g_assert_true (player->rating >= SK_LOWEST_RATING && player->rating <= SK_MAX_RATING);
      g_assert_true (player->deviation > 0 &&
                     sk_rating_margin (*player) <= sk_rating_margin (SK_RATING_NEW));
    }
  }
}

static void
test_fixed_points_stay (void)
{
  SkRating level = sk_rating_update (sk_rating_drift (sk_rating_fixed (850)), SK_RATING_NEW, 0);

  g_assert_cmpint (sk_rating_value (level), ==, 850);
  g_assert_cmpint (sk_rating_margin (level), ==, 0);
  g_assert_false (sk_rating_is_provisional ((SkRating){ 850, 102 }));
  g_assert_true (sk_rating_is_provisional ((SkRating){ 850, 103 }));
}

#define BOTS 6
#define POOLS 150

typedef struct {
  double inside, near, provisional, in_order; /* Shares of all the bots */
} Outcome;

/* Each bot plays @before games in the pool. The first @anchored then play 30 against the computer,
 * and each plays @later more in the pool. */
static Outcome
simulate_pools (int before, int anchored, int later)
{
  Outcome sum = { 0 };
  const double share = 1.0 / POOLS / BOTS;

  g_rand_set_seed (dice, 3);
  for (int pool = 0; pool < POOLS; pool++) {
    int middle = g_rand_int_range (dice, 800, 1700), truth[BOTS];
    SkRating bots[BOTS];

    for (int i = 0; i < BOTS; i++) {
      bots[i] = SK_RATING_NEW;
      truth[i] = middle + g_rand_int_range (dice, -400, 400);
    }
    for (int game = -before * BOTS / 2; game <= later * BOTS / 2; game++) {
      int a = g_rand_int_range (dice, 0, BOTS), b = (a + g_rand_int_range (dice, 1, BOTS)) % BOTS;
      SkRating first = sk_rating_drift (bots[a]), second = sk_rating_drift (bots[b]);
      double score = result (truth[a], truth[b]);

      bots[a] = sk_rating_update (first, second, score);
      bots[b] = sk_rating_update (second, first, 1 - score);
      for (int i = 0; game == 0 && i < anchored; i++) {
        int level =
            sk_level_rating (&SK_RULES_DEFAULT, sk_level_nearest (&SK_RULES_DEFAULT, truth[i]));

        for (int n = 0; n < 30; n++)
          bots[i] = after (bots[i], level, result (truth[i], level));
      }
    }
    for (int i = 0; i < BOTS; i++) {
      int error = ABS (sk_rating_value (bots[i]) - truth[i]), next = (i + 1) % BOTS;

      sum.inside += share * (error <= sk_rating_margin (bots[i]));
      sum.near += share * (error <= 150);
      sum.provisional += share * sk_rating_is_provisional (bots[i]);
      sum.in_order += share * ((bots[i].rating > bots[next].rating) == (truth[i] > truth[next]));
    }
  }
  g_test_message ("%d, %d, %d: inside %.3f, near %.3f, provisional %.3f, in order %.3f", before,
                  anchored, later, sum.inside, sum.near, sum.provisional, sum.in_order);
  return sum;
}

static void
test_a_closed_pool_is_ranked_but_not_known (void)
{
  Outcome closed = simulate_pools (200, 0, 0);

  g_assert_cmpfloat (closed.provisional, >, 0.999);
  g_assert_cmpfloat (closed.inside, >, 0.93);
  g_assert_cmpfloat (closed.in_order, >, 0.9);
}

static void
test_a_pool_learns_the_scale (void)
{
  Outcome through_one = simulate_pools (100, 1, 200), directly = simulate_pools (100, BOTS, 0);

  g_assert_cmpfloat (simulate_pools (100, 1, 10).inside, >, 0.92);
  g_assert_cmpfloat (through_one.inside, >, 0.92);
  g_assert_cmpfloat (through_one.near, >, 0.8);
  g_assert_cmpfloat (directly.inside, >, 0.92);
  g_assert_cmpfloat (directly.near, >, 0.9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  dice = g_rand_new ();
  g_test_add_func ("/rating/even-from-the-tenth-game", test_even_from_the_tenth_game);
  g_test_add_func ("/rating/follows-a-change", test_follows_a_change);
  g_test_add_func ("/rating/thirty-games", test_thirty_games_against_one_level);
  g_test_add_func ("/rating/a-beginner", test_a_beginner);
  g_test_add_func ("/rating/the-right-way", test_results_move_it_the_right_way);
  g_test_add_func ("/rating/fixed-points", test_fixed_points_stay);
  g_test_add_func ("/rating/closed-pool", test_a_closed_pool_is_ranked_but_not_known);
  g_test_add_func ("/rating/pool-learns-the-scale", test_a_pool_learns_the_scale);
  return g_test_run ();
}
