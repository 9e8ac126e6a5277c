/* The lead, the turning move, the key moments and the story, which must agree. */
#include "core/coach/reason-sentences.h"
#include "core/engine/computer.h"
#include "core/rules/notation/notation.h"
#include "tests/support/variants.h"

/* White gives a piece away, and Black gives it back. */
#define GIVEN_BACK "b2-c3 e5-d4 c3-b4 c6xb4 a2-a3 b4-b3 d1xb3"

static SkGame *
lost_by_white (const char *position, const char *moves, SkEnding ending)
{
  SkGame *game = sk_test_game (SK_RULES_DEFAULT, position, moves);

  sk_game_end (game, ending, SK_WHITE);
  return game;
}

static void
assert_story (const SkGame *game, SkSide reader, const char *pattern)
{
  g_autoptr (SkReview) review = sk_review_game (game, 0, NULL, NULL, NULL);
  g_autofree char *story = sk_review_story (review, game, reader, SK_ENGLISH);

  if (!g_pattern_match_simple (pattern, story))
    g_assert_cmpstr (story, ==, pattern);
}

static void
test_one_move_for_both_sides (void)
{
  g_autoptr (SkGame) game = lost_by_white (NULL, "b2-c3 e5-d4 c3-b4 c6xb4", SK_ENDING_RESIGNED);

  assert_story (game, SK_NOBODY,
                "White was never ahead, and ended one piece behind. The game turned at White’s "
                "move 2. White stepped into an attack once.");
  assert_story (game, SK_BLACK,
                "You were never behind, and ended one piece ahead. The game turned at White’s "
                "move 2.");
}

static void
test_indonesian_begins_with_the_times (void)
{
  g_autoptr (SkGame) game = lost_by_white (NULL, "b2-c3 e5-d4 c3-b4 c6xb4", SK_ENDING_RESIGNED);
  g_autoptr (SkReview) review = sk_review_game (game, 0, NULL, NULL, NULL);
  g_autofree char *story = sk_review_story (review, game, SK_WHITE, SK_INDONESIAN);

  g_assert_true (g_str_has_suffix (story, ". Sekali Anda melangkah ke titik yang terancam."));
}

static void
assert_turns_at (const char *moves, int move, SkReasonKind kind)
{
  g_autoptr (SkGame) game = lost_by_white (NULL, moves, SK_ENDING_RESIGNED);
  g_autoptr (SkReview) review = sk_review_game (game, 0, NULL, NULL, NULL);

  g_assert_cmpint (review->turning_move, ==, 2 * (move - 1));
  g_assert_cmpint (review->moves[review->turning_move].reason.kind, ==, kind);
}

static void
test_turning_move_is_the_error (void)
{
  assert_turns_at ("b2-a3 a5-a4 d2-c3 a4-b3 c1-b2 d5-c4 e2-d3 c6-d5 d1-e2 c5-d4 d3xd4 c4xc3 "
                   "d4xc3 d6xc3 e2-f3 b6-c5 a3-b4 b5xb4 f3xd5 b3xc2 a2-b3",
                   9, SK_REASON_HANGS_PIECE);
  assert_turns_at ("b2-a3 c5-d4 f2-e3 e5-e4 f1-f2 d5-c4 e2-f3 f5-e5 c2-c3 d6-c5 e3-f4 d4xf4 e1-e2",
                   7, SK_REASON_MISSED_CAPTURE);
}

/* White hangs a piece at move 3, which Black misses, and leaves it there at move 4. */
static void
test_turning_move_may_be_an_inaccuracy (void)
{
  g_autoptr (SkGame) game =
      sk_test_game ((SkRules){ 6, SK_STEPS_FORWARD, SK_DEFAULT_COUNT_AFTER }, NULL,
                    "b2-a3 f5-e4 f2-f3 b5-b4 f3-f4 a6-b5 a2-b3 d6xf4 c2-c3");

  assert_story (game, SK_WHITE, "This game is unfinished. * The game turned at your move 4. *");
}

static void
test_unpunished_error_does_not_turn_the_game (void)
{
  g_autoptr (SkGame) game =
      lost_by_white (NULL, "e2-d3 e5-f4 d3-e4 b5-c4 f1-e2", SK_ENDING_RESIGNED);

  assert_story (game, SK_WHITE,
                "*No clear error decided the game; the engine likes your move 2 least. You "
                "stepped into an attack once.");
}

static void
test_loss_on_time_after_catching_up (void)
{
  g_autoptr (SkGame) game = lost_by_white (NULL, GIVEN_BACK, SK_ENDING_TIMEOUT);

  assert_story (game, SK_WHITE,
                "You were one piece behind, but ended level. White ran out of time. No clear "
                "error decided the game; the engine likes your move *");
}

static void
test_loss_with_no_error (void)
{
  g_autoptr (SkGame) game = lost_by_white (NULL, "b2-c3 e5-d4 a1-b2 f6-e5", SK_ENDING_RESIGNED);
  g_autoptr (SkReview) review = sk_review_game (game, 0, NULL, NULL, NULL);

  g_assert_cmpint (review->turning_move, ==, 2);
  g_assert_cmpint (review->moves[2].grade, ==, SK_GRADE_GOOD);
  g_assert_cmpint (review->sides[SK_WHITE].n_key_moments, ==, 1);
  g_assert_cmpint (review->sides[SK_WHITE].key_moments[0], ==, 2);
  assert_story (game, SK_WHITE, "*No clear error decided the game; the engine likes your move 2 *");
}

static void
test_decided_game_has_no_moments (void)
{
  g_autoptr (SkGame) game = sk_test_game (
      SK_RULES_DEFAULT, "bbbbbb/bbbb.b/...b../..w.../....../.wwww. w 2", "c3-b4 c6xb4");
  g_autoptr (SkReview) review = sk_review_game (game, 0, NULL, NULL, NULL);

  g_assert_cmpint (review->moves[0].grade, >=, SK_GRADE_MISTAKE);
  g_assert_cmpint (review->sides[SK_WHITE].n_key_moments, ==, 0);
  g_assert_cmpint (review->turning_move, ==, -1);
}

static void
test_trap_is_a_step_and_a_route (void)
{
  g_autoptr (SkGame) game =
      lost_by_white (".bbb../bbbbb./.bbb../.ww.bw/w.wwww/.w.www w 20", "c3-d3", SK_ENDING_RESIGNED);
  g_autoptr (SkReview) review = sk_review_game (game, 0, NULL, NULL, NULL);
  SkSketch sketch = sk_reason_sketch (&review->moves[0].reason, sk_game_position_at (game, 0));

  g_assert_cmpint (review->turning_move, ==, 0);
  g_assert_true (sk_position_equal (&sketch.position, sk_game_position (game)));
  g_assert_true (sk_move_equal (sketch.step, sk_test_move ("e3-f4")));
  g_assert_cmpint (sketch.n_routes, ==, 1);
  g_assert_true (sk_move_equal (sketch.captures[0], sk_test_move ("e5xe2")));
}

static void
assert_lead_follows_the_board (const SkReview *review, const SkGame *game)
{
  for (int ply = 1; ply <= review->n_moves; ply++) {
    gboolean goes_on =
        ply < review->n_moves &&
        sk_position_is_capture (sk_game_position_at (game, ply), sk_game_move_at (game, ply));

    g_assert_cmpint (sk_review_lead (review, ply), ==,
                     goes_on ? sk_review_lead (review, ply - 1)
                             : sk_position_lead (sk_game_position_at (game, ply), SK_WHITE));
  }
}

static void
assert_moments_agree (const SkReview *review, const SkGame *game)
{
  SkSide loser = sk_side_other (sk_game_result (game).winner);
  const SkSideReview *summary = &review->sides[loser];
  g_autofree char *story = sk_review_story (review, game, loser, SK_ENGLISH);
  g_autofree char *words =
      g_strdup_printf ("your move %d\\b", sk_move_number (game, review->turning_move));
  int turning = 0;

  for (int i = 0; i < summary->n_key_moments; i++) {
    turning += summary->key_moments[i] == review->turning_move;
    g_assert_true (i == 0 || summary->key_moments[i] > summary->key_moments[i - 1]);
  }
  g_assert_cmpint (turning, ==, 1);
  g_assert_true (g_regex_match_simple (words, story, 0, 0));
}

/* The board is the game's own, and a capture in the sentence is among the routes. */
static void
assert_is_drawn (const SkReason *reason, const SkGame *game, int ply)
{
  const SkPosition *position = sk_game_position_at (game, ply);
  SkSketch sketch = sk_reason_sketch (reason, position);
  g_autofree char *sentence = sk_reason_sentence (reason, position, SK_NOBODY, SK_ENGLISH);
  g_autoptr (GString) rest = g_string_new (sentence);

  g_assert_true (
      sk_position_equal (&sketch.position, sk_game_position_at (game, ply + sketch.plies)));
  for (int i = 0; i < sketch.n_routes; i++)
    g_string_replace (rest, sk_move_name (&sketch.position, sketch.captures[i]).text, "", 0);
  g_assert_false (g_regex_match_simple ("\\dx[a-h]", rest->str, 0, 0));
}

static void
test_learners_games (void)
{
  int traps = 0;

  for (guint32 seed = 0; seed < 6; seed++) {
    SkRules rules = SK_RULES_DEFAULT;
    g_autoptr (SkGame) game = NULL;
    g_autoptr (SkReview) review = NULL;

    rules.steps = seed % 2 ? SK_STEPS_FORWARD : SK_STEPS_ANY;
    game = sk_game_new (&rules, NULL);
    while (!sk_game_is_over (game))
      sk_game_play (game,
                    sk_computer_move (game, sk_game_ply (game) % 2 ? 4 : 1, seed, NULL, NULL));
    review = sk_review_game (game, 0, NULL, NULL, NULL);
    assert_lead_follows_the_board (review, game);
    if (sk_game_result (game).winner != SK_NOBODY)
      assert_moments_agree (review, game);
    for (int ply = 0; ply < review->n_moves; ply++) {
      traps += sk_reason_is_trap (&review->moves[ply].reason);
      if (review->moves[ply].grade != SK_GRADE_GOOD)
        assert_is_drawn (&review->moves[ply].reason, game, ply);
    }
  }
  g_assert_cmpint (traps, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/story/one-move-for-both-sides", test_one_move_for_both_sides);
  g_test_add_func ("/story/indonesian-begins-with-the-times",
                   test_indonesian_begins_with_the_times);
  g_test_add_func ("/story/turning-move-is-the-error", test_turning_move_is_the_error);
  g_test_add_func ("/story/turning-move-may-be-an-inaccuracy",
                   test_turning_move_may_be_an_inaccuracy);
  g_test_add_func ("/story/unpunished-error", test_unpunished_error_does_not_turn_the_game);
  g_test_add_func ("/story/loss-on-time-after-catching-up", test_loss_on_time_after_catching_up);
  g_test_add_func ("/story/loss-with-no-error", test_loss_with_no_error);
  g_test_add_func ("/story/decided-game-has-no-moments", test_decided_game_has_no_moments);
  g_test_add_func ("/story/trap-is-a-step-and-a-route", test_trap_is_a_step_and_a_route);
  g_test_add_func ("/story/learners-games", test_learners_games);
  return g_test_run ();
}
