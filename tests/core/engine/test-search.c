/* The search: its limits, its endings and its repeatability. */
#include "core/coach/prover.h"
#include "tests/support/variants.h"

static SkLine
best_line (const SkGame *game, SkSearch search)
{
  return sk_analyse (game, &search, NULL, NULL, NULL).lines[0];
}

static void
test_legal_at_any_limit (void)
{
  const SkSearch searches[] = {
    { .nodes = 1 },
    { .depth = 1 },
    { .time_ms = 1 },
    { .clock = &(SkTimeLeft){ 0 } },
    { .clock = &(SkTimeLeft){ G_MININT64, G_MAXINT64 } },
    { .nodes = 2000, .lines = SK_MAX_LINES },
    { .nodes = 500, .style = { SK_EVALUATION_PLAIN, .oversight = 1000 } },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 280; i++) {
    g_autoptr (SkGame) game = random_game (variant (i), random);
    SkAnalysis analysis =
        sk_analyse (game, &searches[i % G_N_ELEMENTS (searches)], NULL, NULL, NULL);

    g_assert_cmpint (analysis.n_lines == 0, ==, sk_game_is_over (game));
    for (int rank = 0; rank < analysis.n_lines; rank++) {
      g_assert_cmpint (analysis.lines[rank].length, >, 0);
      assert_legal_line (game, sk_game_ply (game), &analysis.lines[rank]);
      for (int better = 0; better < rank; better++) {
        g_assert_cmpint (analysis.lines[better].score, >=, analysis.lines[rank].score);
        g_assert_false (
            sk_move_equal (analysis.lines[better].moves[0], analysis.lines[rank].moves[0]));
      }
    }
  }
}

static void
test_repeatable (void)
{
  g_autoptr (SkGame) game = sk_test_game (SK_RULES_DEFAULT, NULL, "b2-b3 e5-e4");
  g_autoptr (SkEngine) engine = sk_engine_new (1 << 16, 1);
  SkSearch search = { .nodes = 20000 };
  SkAnalysis first = sk_engine_search (engine, game, &search, NULL, NULL, NULL);
  SkAnalysis second;

  sk_engine_reset (engine);
  second = sk_engine_search (engine, game, &search, NULL, NULL, NULL);
  g_assert_cmpmem (first.lines, sizeof (SkLine), second.lines, sizeof (SkLine));
  g_assert_cmpuint (first.nodes, ==, second.nodes);
  g_assert_cmpuint (first.nodes - search.nodes, <, 100);
}

static void
cancel_at_depth_five (const SkAnalysis *analysis, gpointer cancellable)
{
  g_assert_false (g_cancellable_is_cancelled (cancellable));
  if (analysis->lines[0].depth == 5)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (SkGame) game = sk_test_game (variant (1), NULL, "");

  for (int threads = 1; threads <= 3; threads += 2) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (SkEngine) engine = sk_engine_new (1 << 20, threads);
    SkAnalysis analysis = sk_engine_search (engine, game, &(SkSearch){ 0 }, cancel_at_depth_five,
                                            cancellable, cancellable);

    g_assert_cmpint (analysis.lines[0].depth, >=, 5);
    assert_legal_line (game, 0, &analysis.lines[0]);
  }
}

static SkPosition
scatter (int pieces, GRand *random)
{
  SkPosition position = sk_position_empty (6);

  for (int placed = 0; placed < pieces;) {
    SkPoint point = sk_point (g_rand_int_range (random, 0, 6), g_rand_int_range (random, 0, 6));

    if (sk_position_side_at (&position, point) == SK_NOBODY)
      sk_position_put (&position, point, (SkSide) (placed++ % 2));
  }
  return position;
}

/* Near the count, or with few forward steps left, the rules core can try everything. */
static void
test_endings_match_exhaustion (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int decided = 0;

  for (int i = 0; i < 150; i++) {
    SkRules rules = variant (2 * i);
    SkPosition position = scatter (g_rand_int_range (random, 2, 6), random);
    g_autoptr (SkGame) game = NULL;
    SkSide winner = SK_NOBODY;
    int score;

    position.quiet_plies = 2 * rules.count_after - g_rand_int_range (random, 1, 8);
    game = sk_game_new (&rules, &position);
    if (sk_game_is_over (game))
      continue;
    for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
      winner = sk_prove_win (&position, &rules, side, 5) ? side : winner;
    score = best_line (game, (SkSearch){ .depth = 16, .nodes = 30000 }).score;
    if (winner != SK_NOBODY) {
      decided++;
      g_assert_cmpint (winner == position.turn ? score : -score, >=, SK_SCORE_DECIDED);
    }
    if (sk_score_is_decided (score) && sk_score_plies_to_end (score) <= 5)
      g_assert_cmpint (winner, ==, score > 0 ? SK_WHITE : SK_BLACK);
  }
  g_assert_cmpint (decided, >, 30);
}

/* Any step loses the count. */
static void
test_behind_resets_the_count (void)
{
  g_autoptr (SkGame) game =
      sk_test_game (SK_RULES_DEFAULT, "b....b/bb..../....../....../.w..../w....w w 79", "");
  SkLine line = best_line (game, (SkSearch){ .nodes = 5000 });

  g_assert_true (sk_position_is_capture (sk_game_position (game), line.moves[0]));
}

static void
test_finishes_a_won_game (void)
{
  SkRules rules = { 6, SK_STEPS_ANY, 0 };
  g_autoptr (SkGame) game =
      sk_test_game (rules, "....../.b..../...b../....../wwwwww/...... b 0", "");

  while (!sk_game_is_over (game) && sk_game_ply (game) < 60)
    sk_game_play (game, best_line (game, (SkSearch){ .nodes = 20000 }).moves[0]);
  g_assert_cmpint (sk_game_result (game).reason, ==, SK_ENDING_ALL_CAPTURED);
  g_assert_cmpint (sk_game_result (game).winner, ==, SK_WHITE);
}

static void
test_learned_beats_plain (void)
{
  for (int i = 0; i < N_VARIANTS; i++) {
    SkRules rules = variant (i);
    int wins = 0;

    for (guint32 seed = 0; seed < 4; seed++) {
      g_autoptr (SkGame) game = sk_game_new (&rules, NULL);

      while (!sk_game_is_over (game)) {
        SkEvaluation evaluation =
            sk_game_position (game)->turn == seed % 2 ? SK_EVALUATION_LEARNED : SK_EVALUATION_PLAIN;

        sk_game_play (
            game, best_line (game, (SkSearch){ .nodes = 1000,
                                               .style = { evaluation, .noise = 5, .seed = seed } })
                      .moves[0]);
      }
      wins += sk_game_result (game).winner == seed % 2;
    }
    g_assert_cmpint (wins, >=, 3);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/legal-at-any-limit", test_legal_at_any_limit);
  g_test_add_func ("/search/repeatable", test_repeatable);
  g_test_add_func ("/search/cancel", test_cancel);
  g_test_add_func ("/search/endings-match-exhaustion", test_endings_match_exhaustion);
  g_test_add_func ("/search/behind-resets-the-count", test_behind_resets_the_count);
  g_test_add_func ("/search/finishes-a-won-game", test_finishes_a_won_game);
  g_test_add_func ("/search/learned-beats-plain", test_learned_beats_plain);
  return g_test_run ();
}
