/* The computer's moves at each level, and its answer to an offer of a count. */
#include "core/engine/computer.h"
#include "tests/support/variants.h"

/* A pseudo-level that captures when it can, and otherwise steps at random. */
#define GREEDY 0

static SkMove
greedy_move (const SkGame *game, GRand *random)
{
  SkMoveList list;

  sk_list_captures (sk_game_position (game), sk_game_position (game)->turn, &list);
  if (list.length == 0)
    sk_game_legal_moves (game, &list);
  return list.moves[g_rand_int_range (random, 0, list.length)];
}

/* The percentage of the points that @level takes. */
static int
play_match (int level, int rival, int games)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  int half_points = 0;

  for (int i = 0; i < games; i++) {
    g_autoptr (SkGame) game = sk_game_new (&SK_RULES_DEFAULT, NULL);
    SkSide side = (SkSide) (i % 2);

    while (!sk_game_is_over (game)) {
      int mover = sk_game_position (game)->turn == side ? level : rival;

      sk_game_play (game, mover == GREEDY
                              ? greedy_move (game, random)
                              : sk_computer_move (game, mover, (guint32) i, NULL, NULL));
    }
    half_points += 1 + sk_final_score (sk_game_result (game), side) / SK_SCORE_WIN;
  }
  g_test_message ("Level %d takes %d%% from level %d", level, 50 * half_points / games, rival);
  return 50 * half_points / games;
}

static void
test_lowest_loses_to_greed (void)
{
  int percent = play_match (SK_MIN_LEVEL, GREEDY, 200);

  g_assert_cmpint (percent, <, 40);
  g_assert_cmpint (percent, >, 5);
  g_assert_cmpint (play_match (SK_DEFAULT_LEVEL, GREEDY, 40), >, 60);
}

static void
test_games_vary_with_the_seed (void)
{
  for (int level = SK_MIN_LEVEL; level < SK_MAX_LEVEL; level++) {
    g_autoptr (GHashTable) ends = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

    for (guint32 seed = 0; seed < 8; seed++) {
      g_autoptr (SkGame) game = sk_game_new (&SK_RULES_DEFAULT, NULL);

      while (sk_game_ply (game) < 8) {
        SkMove move = sk_computer_move (game, level, seed, NULL, NULL);

        g_assert_true (seed > 0 ||
                       sk_move_equal (move, sk_computer_move (game, level, seed, NULL, NULL)));
        sk_game_play (game, move);
      }
      g_hash_table_add (ends,
                        g_memdup2 (&(guint64){ sk_position_occupied (sk_game_position (game)) },
                                   sizeof (guint64)));
    }
    g_assert_cmpuint (g_hash_table_size (ends), >=, 5);
  }
}

static int
times_taken (const char *position)
{
  g_autoptr (SkGame) game = sk_test_game (SK_RULES_DEFAULT, position, "");
  int taken = 0;

  for (guint32 seed = 0; seed < 100; seed++)
    taken += sk_position_is_capture (sk_game_position (game),
                                     sk_computer_move (game, 2, seed, NULL, NULL));
  return taken;
}

/* The same piece is there for the taking, round one loop or after a long run. */
static void
test_overlooks_long_routes (void)
{
  int near = times_taken ("b....b/....../....../....../w...../wb.... w 0");
  int far = times_taken ("b....b/.....b/....../....../w...../ww.... w 0");

  g_assert_cmpint (near, >, 90);
  g_assert_cmpint (far, <, near - 25);
}

static void
test_moves_when_cancelled (void)
{
  g_autoptr (SkGame) game = sk_game_new (&SK_RULES_DEFAULT, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_cmpint (
      sk_game_judge (game, sk_computer_move (game, SK_MAX_LEVEL, 0, NULL, cancellable)).refusal, ==,
      SK_REFUSAL_NONE);
  sk_game_end (game, SK_ENDING_RESIGNED, SK_WHITE);
  g_assert_cmpint (sk_computer_move (game, 1, 0, NULL, NULL).from, ==, SK_NO_POINT);
}

static gboolean
accepts (const char *position, SkSide side)
{
  g_autoptr (SkGame) game = sk_test_game (SK_RULES_DEFAULT, position, "");

  return sk_computer_accepts_count (game, side, SK_MIN_RATING, NULL);
}

static void
test_count_offers (void)
{
  const char *ahead = "bbbbbb/bbbbb./....../....../wwwwww/wwwwww b 0";
  const char *about_to_lead = "bbbbbb/bbbbb./....../b...../wwwwww/wwwwww w 0";

  g_assert_true (accepts (ahead, SK_WHITE));
  g_assert_false (accepts (ahead, SK_BLACK));
  g_assert_false (accepts (about_to_lead, SK_WHITE));
  g_assert_true (accepts (about_to_lead, SK_BLACK));
  g_assert_true (accepts ("....../....../..b.../....../.w..../...... w 76", SK_WHITE));
  g_assert_true (accepts ("b...../....../....../....../wwwwww/wwwwww w 70", SK_BLACK));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/computer/lowest-loses-to-greed", test_lowest_loses_to_greed);
  g_test_add_func ("/computer/games-vary-with-the-seed", test_games_vary_with_the_seed);
  g_test_add_func ("/computer/overlooks-long-routes", test_overlooks_long_routes);
  g_test_add_func ("/computer/moves-when-cancelled", test_moves_when_cancelled);
  g_test_add_func ("/computer/count-offers", test_count_offers);
  return g_test_run ();
}
