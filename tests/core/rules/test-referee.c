#include "tests/core/rules/referee.h"
#include "tests/support/support.h"

#define SCATTERED_POSITIONS 1200
#define GAMES 4

/* Returns whether @move is legal. */
static gboolean
compare_move (const SkPosition *position, SkSteps steps, SkMove move, const SkMoveList *listed)
{
  SkRoute expected;
  SkRefusal refusal = referee_judge (position, steps, move, &expected);
  SkVerdict verdict = sk_judge (position, steps, move);

  g_assert_cmpint (verdict.refusal, ==, refusal);
  g_assert_cmpint (verdict.blocker, ==, expected.blocker);
  g_assert_cmpint (sk_move_list_has (listed, move), ==, refusal == SK_REFUSAL_NONE);
  if (expected.length > 0) {
    SkRoute route = sk_route_find (position, move);

    g_assert_cmpmem (route.points, route.length, expected.points, expected.length);
    g_assert_cmpint (route.loops, ==, expected.loops);
  }
  return refusal == SK_REFUSAL_NONE;
}

static void
compare_position (const SkPosition *position, SkSteps steps)
{
  SkMoveList listed;
  int legal = 0;

  g_assert_true (sk_position_is_consistent (position));
  sk_list_moves (position, steps, &listed);
  for (guint64 starts = position->board->points; starts;) {
    SkPoint from = sk_points_pop (&starts);

    for (guint64 ends = position->board->points; ends;)
      legal += compare_move (position, steps, (SkMove){ from, sk_points_pop (&ends) }, &listed);
  }
  g_assert_cmpint (listed.length, ==, legal);
  g_assert_cmpint (sk_count_moves (position, steps), ==, legal);
}

/* Mostly sparse, since long routes and doubled captures need room. */
static SkPosition
scatter (GRand *random, int size)
{
  SkPosition position = sk_position_empty (size);
  int pieces = g_rand_int_range (random, 2, g_rand_boolean (random) ? 8 : 4 * size);

  for (int i = 0; i < pieces; i++)
    sk_position_put (
        &position,
        sk_point (g_rand_int_range (random, 0, size), g_rand_int_range (random, 0, size)), i % 2);
  position.turn = g_rand_boolean (random) ? SK_WHITE : SK_BLACK;
  return position;
}

static void
test_variant (gconstpointer data)
{
  const SkRules *rules = data;
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) rules->size + rules->steps);

  for (int i = 0; i < SCATTERED_POSITIONS; i++) {
    SkPosition position = scatter (random, rules->size);

    compare_position (&position, rules->steps);
  }
  for (int i = 0; i < GAMES; i++) {
    g_autoptr (SkGame) game = sk_game_new (rules, NULL);

    sk_test_play_randomly (game, random, 200);
    for (int ply = 0; ply <= sk_game_ply (game); ply++)
      compare_position (sk_game_position_at (game, ply), rules->steps);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/referee/6-any", &(SkRules){ 6, SK_STEPS_ANY, 40 }, test_variant);
  g_test_add_data_func ("/referee/6-forward", &(SkRules){ 6, SK_STEPS_FORWARD, 40 }, test_variant);
  g_test_add_data_func ("/referee/8-any", &(SkRules){ 8, SK_STEPS_ANY, 40 }, test_variant);
  g_test_add_data_func ("/referee/8-forward", &(SkRules){ 8, SK_STEPS_FORWARD, 40 }, test_variant);
  return g_test_run ();
}
