/* Runs the rate command on drawn results, in place of the games that a match would play. */
#include <math.h>

#include "app/cli/match-command.h"

extern const SkCommand sk_command_rate;

static int true_rating;

void
sk_match_command_parse (SkCommandLine *cmdline, const SkOption *options, SkMatchRunner *match)
{
  match->rules = cmdline->rules;
  match->names[0] = (char *) "bot";
}

SkExit
sk_match_command_play (SkMatchRunner *match, SkExit (*report) (const SkMatchRunner *match))
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int game = 0; game < match->games; game++) {
    double chance = 1 / (1 + pow (10, (match->computer_rating - true_rating) / 400.0));
    int half_points = 2 * (g_rand_double (random) < chance);

    match->next_pair = game / 2 + 1;
    match->score.games[half_points]++;
    match->on_game_over (match, (SkSide) (game % 2), match->computer_rating, half_points);
  }
  g_assert_cmpint (sk_match_games (&match->score), <=, 70);
  return report (match);
}

typedef struct {
  int size, rating;
  const char *output;
} Case;

static void
test_rate (gconstpointer data)
{
  const Case *test = data;

  if (g_test_subprocess ()) {
    true_rating = test->rating;
    sk_command_rate.run (&(SkCommandLine){ .rules = { test->size, SK_STEPS_ANY, 40 } });
    return;
  }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stdout (test->output);
}

int
main (int argc, char **argv)
{
  const char *stronger = "*stronger than level 8*\nRating ???? [????, 5000] after ?? games\n*";
  const Case cases[] = {
    { 6, -2000, "*weaker than level 1*\nRating 1?? [100, 2??] after ?? games\n*" },
    { 6, 1500, "*\nRating 1??? [1???, 1???] after ?? games\n*" },
    { 6, 9000, stronger },
    { 8, 9000, stronger },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/rate/below-the-scale", &cases[0], test_rate);
  g_test_add_data_func ("/rate/on-the-scale", &cases[1], test_rate);
  g_test_add_data_func ("/rate/above-the-scale", &cases[2], test_rate);
  g_test_add_data_func ("/rate/above-the-longest-scale", &cases[3], test_rate);
  return g_test_run ();
}
