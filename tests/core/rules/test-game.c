#include "core/rules/capture-route.h"
#include "core/rules/notation/notation.h"
#include "tests/support/support.h"

#define WHITE_AHEAD ".....b/....../....../....../....../w....w w 0"

static void
assert_result (const SkGame *game, SkEnding reason, SkSide winner)
{
  g_assert_cmpint (sk_game_result (game).reason, ==, reason);
  g_assert_cmpint (sk_game_result (game).winner, ==, winner);
}

static void
shuffle_to_the_end (SkGame *game)
{
  const char *const moves[] = { "a1-a2", "f6-e6", "a2-a1", "e6-f6" };

  while (!sk_game_is_over (game))
    sk_game_play (game, sk_test_move (moves[sk_game_ply (game) % 4]));
}

static void
test_count_after (void)
{
  const int limits[] = { 1, SK_DEFAULT_COUNT_AFTER, SK_MAX_COUNT_AFTER };

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++) {
    g_autoptr (SkGame) game =
        sk_test_game ((SkRules){ 6, SK_STEPS_ANY, limits[i] }, WHITE_AHEAD, "");

    shuffle_to_the_end (game);
    g_assert_cmpint (sk_game_ply (game), ==, 2 * limits[i]);
    assert_result (game, SK_ENDING_NO_CAPTURE_LIMIT, SK_WHITE);
  }
}

static void
test_length_limit (void)
{
  g_autoptr (SkGame) game = sk_test_game ((SkRules){ 6, SK_STEPS_ANY, 0 }, WHITE_AHEAD, "");

  shuffle_to_the_end (game);
  g_assert_cmpint (sk_game_ply (game), ==, 20000);
  assert_result (game, SK_ENDING_LENGTH_LIMIT, SK_WHITE);
}

static void
test_no_moves_comes_before_the_count (void)
{
  g_autoptr (SkGame) game =
      sk_test_game ((SkRules){ 6, SK_STEPS_FORWARD, 40 },
                    "w....w/....../....../..b.../....../...... b 79", "c3-c2");

  assert_result (game, SK_ENDING_NO_MOVES, SK_WHITE);
}

static void
test_table_endings (void)
{
  const SkResult results[] = {
    { SK_ENDING_AGREED_COUNT, SK_WHITE }, { SK_ENDING_RESIGNED, SK_BLACK },
    { SK_ENDING_TIMEOUT, SK_BLACK },      { SK_ENDING_ABANDONED, SK_BLACK },
    { SK_ENDING_ABORTED, SK_NOBODY },
  };
  g_autoptr (SkGame) game = sk_test_game (SK_RULES_DEFAULT, WHITE_AHEAD, "a1-a2");
  SkMoveList legal;

  for (gsize i = 0; i < G_N_ELEMENTS (results); i++) {
    sk_game_end (game, results[i].reason, SK_WHITE);
    assert_result (game, results[i].reason, results[i].winner);
    sk_game_legal_moves (game, &legal);
    g_assert_cmpint (legal.length, ==, 0);

    sk_game_truncate (game, 1);
    assert_result (game, SK_ENDING_NONE, SK_NOBODY);
  }
}

static void
test_copy_is_independent (void)
{
  g_autoptr (SkGame) game = sk_test_game (SK_RULES_DEFAULT, NULL, "b2-a3 c5-b4");
  g_autoptr (SkGame) copy = sk_game_copy (game);

  sk_game_truncate (game, 0);
  sk_game_play (game, sk_test_move ("f2-f3"));
  g_assert_cmpstr (sk_position_text (sk_game_position (copy)).text, ==,
                   "bbbbbb/bb.bbb/.b..../w...../w.wwww/wwwwww w 2");
}

static void
test_route_through_own_start (void)
{
  SkPosition position = sk_test_position ("bbb.../bb.bb./.bb.b./ww..../ww.ww./w.ww.w w 4");
  SkRoute route = sk_route_find (&position, sk_test_move ("e2xe4"));
  g_autoptr (GString) points = g_string_new (NULL);

  for (int i = 0; i < route.length; i++)
    g_string_append (points, sk_point_name (route.points[i]).text);
  g_assert_cmpstr (points->str, ==, "e2f2e1e2e3e4");
}

static void
test_off_board (void)
{
  SkPosition position = sk_position_start (6);

  g_assert_cmpint (sk_judge (&position, SK_STEPS_ANY, sk_test_move ("f2-g3")).refusal, ==,
                   SK_REFUSAL_OFF_BOARD);
  g_assert_cmpint (sk_judge (&position, SK_STEPS_ANY, SK_NO_MOVE).refusal, ==,
                   SK_REFUSAL_OFF_BOARD);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/count-after", test_count_after);
  g_test_add_func ("/game/length-limit", test_length_limit);
  g_test_add_func ("/game/no-moves-before-count", test_no_moves_comes_before_the_count);
  g_test_add_func ("/game/table-endings", test_table_endings);
  g_test_add_func ("/game/copy", test_copy_is_independent);
  g_test_add_func ("/game/route-through-own-start", test_route_through_own_start);
  g_test_add_func ("/game/off-board", test_off_board);
  return g_test_run ();
}
