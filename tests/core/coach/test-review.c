#include "core/coach/review-comments.h"
#include "core/coach/review-storage.h"
#include "tests/support/variants.h"

/* White's second move puts a piece where Black takes it for nothing. */
#define MOVES "b2-c3 e5-d4 c3-b4 c6xb4"
#define BLUNDER_PLY 2

static SkGame *game;
static SkReview *review;

static void
test_planted_blunder (void)
{
  const SkMoveReview *blunder = &review->moves[BLUNDER_PLY];

  g_assert_cmpint (blunder->grade, ==, SK_GRADE_BLUNDER);
  g_assert_false (sk_move_equal (blunder->best.moves[0], blunder->move));
  g_assert_cmpint (blunder->reason.kind, ==, SK_REASON_HANGS_PIECE);
  g_assert_cmpint (blunder[1].grade, ==, SK_GRADE_GOOD);
  g_assert_cmpfloat (sk_review_white_chance (review, BLUNDER_PLY) -
                         sk_review_white_chance (review, BLUNDER_PLY + 1),
                     >, 0.05);
  g_assert_cmpfloat (sk_review_white_chance (review, review->n_moves), <, 0.45);
  for (int ply = 0; ply < review->n_moves; ply++) {
    assert_legal_line (game, ply, &review->moves[ply].best);
    assert_legal_line (game, ply + 1, &review->moves[ply].reply);
  }
}

static void
test_try_again (void)
{
  const SkMoveReview *blunder = &review->moves[BLUNDER_PLY];

  g_assert_cmpint (sk_review_try (review, game, BLUNDER_PLY, blunder->best.moves[0], NULL).grade,
                   ==, SK_GRADE_GOOD);
  g_assert_cmpint (sk_review_try (review, game, BLUNDER_PLY, blunder->move, NULL).grade, ==,
                   SK_GRADE_BLUNDER);
  /* Leaving the piece that it could have taken. */
  g_assert_cmpint (
      sk_review_try (review, game, BLUNDER_PLY + 1, sk_test_move ("f5-f4"), NULL).grade, >,
      SK_GRADE_GOOD);
}

/* An only move, which loses at once; then the only move that does not. */
static void
test_forced_moves (void)
{
  const char *games[][2] = {
    { "....../....../....../....../bb..../w..... w 0", "a1-b1 a2xb1" },
    { "b....b/....../....../....../w...../.b.... w 79", "a2xb1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (SkGame) forced = sk_test_game (SK_RULES_DEFAULT, games[i][0], games[i][1]);
    g_autoptr (SkReview) graded = sk_review_game (forced, 0, NULL, NULL, NULL);

    for (int ply = 0; ply < graded->n_moves; ply++)
      g_assert_cmpint (graded->moves[ply].grade, ==, SK_GRADE_GOOD);
  }
}

static void
note_progress (int done, int total, gpointer data)
{
  int *last = data;

  g_assert_cmpint (done, >=, *last);
  g_assert_cmpint (done, <=, total);
  *last = done;
}

static void
test_same_on_one_thread (void)
{
  int done = 0;
  g_autoptr (SkReview) again = sk_review_game (game, 1, note_progress, &done, NULL);
  g_autofree char *first = sk_review_to_text (review, game);
  g_autofree char *second = sk_review_to_text (again, game);

  g_assert_cmpstr (first, ==, second);
  g_assert_cmpint (done, ==, sk_game_ply (game));
}

static void
cancel (int done, int total, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_null (sk_review_game (game, 1, cancel, cancellable, cancellable));
}

static void
test_no_moves (void)
{
  g_autoptr (SkGame) empty = sk_game_new (&SK_RULES_DEFAULT, NULL);
  g_autoptr (SkReview) graded = sk_review_game (empty, 0, NULL, NULL, NULL);

  g_assert_cmpint (graded->n_moves, ==, 0);
  g_assert_cmpfloat_with_epsilon (sk_review_white_chance (graded, 0), 0.5, 0.1);
}

static void
test_stored (void)
{
  g_autofree char *text = sk_review_to_text (review, game);
  g_autoptr (SkReview) read = sk_review_from_text (text, game);
  g_autofree char *again = sk_review_to_text (read, game);
  g_autoptr (SkGame) other = sk_game_copy (game);

  g_assert_cmpstr (again, ==, text);
  g_assert_cmpint (read->moves[BLUNDER_PLY].grade, ==, SK_GRADE_BLUNDER);
  sk_game_truncate (other, sk_game_ply (game) - 1);
  g_assert_null (sk_review_from_text (text, other));
  sk_game_play (other, sk_test_move ("f5-f4"));
  g_assert_null (sk_review_from_text (text, other));
  g_assert_null (sk_review_from_text ("", game));

  for (char *byte = text; *byte; byte++) {
    char original = *byte;

    *byte = '\xff';
    g_assert_null (sk_review_from_text (text, game));
    *byte = original;
  }
}

/* Release 1.0's reviews count as absent. */
static void
test_ignores_the_first_version (void)
{
  g_autoptr (SkGame) short_game = sk_test_game (SK_RULES_DEFAULT, NULL, "a2-a3");

  g_assert_null (
      sk_review_from_text ("review 1 any 40 bbbbbb/bbbbbb/....../....../wwwwww/wwwwww w 0\n"
                           "a2-a3,1,-20,40,12,-1,b2-c3 c5-c4,f5-f4",
                           short_game));
  g_assert_null (sk_review_from_text (NULL, short_game));
}

/* As version 2 is stored. */
static void
test_reads_the_second_version (void)
{
  const char *text =
      "review 2 any 40 bbbbbb/bbbb.b/...b../..w.../w.wwww/wwwwww w 2\n"
      "118,502\n"
      "c3-b4,3,-380,12,9,0,c3-b2 d4-e5,c6xb4 a2-b2,271,498,hangs-piece 1 0 0 c3-b4 c3-b2 c3-b4 "
      "c6xb4,\n"
      "c6xb4,0,375,375,10,-1,c6xb4 a2-b2,a2-b2,735,735,,wins-piece 0 0 0 c6xb4 c6xb4 c6xb4";
  g_autoptr (SkGame) played = sk_test_game (
      SK_RULES_DEFAULT, "bbbbbb/bbbb.b/...b../..w.../w.wwww/wwwwww w 2", "c3-b4 c6xb4");
  g_autoptr (SkReview) read = sk_review_from_text (text, played);
  g_autofree char *again = sk_review_to_text (read, played);
  g_autoptr (GString) expected = g_string_new (text);

  /* One field is no longer used. */
  g_string_replace (expected, ",9,0,", ",9,-1,", 1);
  g_assert_cmpstr (again, ==, expected->str);
  g_assert_cmpint (read->sides[SK_WHITE].n_key_moments, ==, 1);
  g_assert_cmpint (read->sides[SK_BLACK].best_move, ==, 1);
  g_assert_cmpfloat (sk_review_white_chance (read, 1), ==, 0.271);
}

static void
test_summary (void)
{
  g_autofree char *loser = sk_review_story (review, game, SK_NOBODY, SK_ENGLISH);
  g_autofree char *winner = sk_review_story (review, game, SK_BLACK, SK_ENGLISH);

  g_assert_cmpstr (
      loser, ==,
      "White fell behind at move 2 and never caught up. White stepped into an attack once.");
  g_assert_cmpstr (winner, ==, "You took the lead at move 2 and kept it. You gave nothing away.");
  g_assert_cmpint (review->sides[SK_WHITE].key_moments[0], ==, BLUNDER_PLY);
  g_assert_cmpint (review->sides[SK_WHITE].accuracy, ==, 50);
  g_assert_cmpint (review->sides[SK_BLACK].accuracy, ==, 100);
  g_assert_cmpint (review->sides[SK_BLACK].best_move, ==, BLUNDER_PLY + 1);
}

static void
assert_falls_behind (const char *moves, int move, SkReasonKind kind)
{
  g_autoptr (SkGame) lost = sk_test_game (SK_RULES_DEFAULT, NULL, moves);
  g_autoptr (SkReview) graded = sk_review_game (lost, 0, NULL, NULL, NULL);
  g_autofree char *story = sk_review_story (graded, lost, SK_WHITE, SK_ENGLISH);
  g_autofree char *words = g_strdup_printf ("You fell behind at move %d ", move);
  int ply = 2 * (move - 1);

  g_assert_true (g_str_has_prefix (story, words));
  g_assert_cmpint (graded->moves[ply].reason.kind, ==, kind);
}

static void
test_story_names_the_error (void)
{
  assert_falls_behind ("b2-a3 a5-a4 d2-c3 a4-b3 c1-b2 d5-c4 e2-d3 c6-d5 d1-e2 c5-d4 d3xd4 c4xc3 "
                       "d4xc3 d6xc3 e2-f3 b6-c5 a3-b4 b5xb4 f3xd5 b3xc2 a2-b3",
                       9, SK_REASON_HANGS_PIECE);
  assert_falls_behind (
      "b2-a3 c5-d4 f2-e3 e5-e4 f1-f2 d5-c4 e2-f3 f5-e5 c2-c3 d6-c5 e3-f4 d4xf4 e1-e2", 7,
      SK_REASON_MISSED_CAPTURE);
}

/* Both sides overlook the piece on b4 for three moves. */
static void
test_one_oversight_is_one_moment (void)
{
  g_autoptr (SkGame) blind =
      sk_test_game (SK_RULES_DEFAULT, NULL, "b2-c3 e5-d4 c3-b4 f6-e5 a1-b2 e5-f6 b2-a1 f6-e5");
  g_autoptr (SkReview) graded = sk_review_game (blind, 0, NULL, NULL, NULL);

  g_assert_cmpint (graded->moves[4].reason.kind, ==, SK_REASON_IGNORES_THREAT);
  g_assert_cmpint (graded->sides[SK_WHITE].n_key_moments, ==, 1);
  g_assert_cmpint (graded->sides[SK_BLACK].n_key_moments, ==, 1);
}

static void
test_comments (void)
{
  g_autoptr (SkRecord) record = sk_record_new (game, NULL, NULL);
  g_autofree char *text = NULL;
  g_autofree char *once = NULL;

  sk_review_annotate (review, record, SK_INDONESIAN);
  once = sk_record_to_text (record);
  sk_review_annotate (review, record, SK_INDONESIAN);
  text = sk_record_to_text (record);
  g_assert_cmpstr (text, ==, once);
  g_assert_true (g_regex_match_simple ("c3-b4\\s+{Blunder: Bidak\\s+Putih", text, 0, 0));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  game = sk_test_game (SK_RULES_DEFAULT, NULL, MOVES);
  review = sk_review_game (game, 0, NULL, NULL, NULL);
  g_test_add_func ("/review/planted-blunder", test_planted_blunder);
  g_test_add_func ("/review/try-again", test_try_again);
  g_test_add_func ("/review/forced-moves", test_forced_moves);
  g_test_add_func ("/review/same-on-one-thread", test_same_on_one_thread);
  g_test_add_func ("/review/cancel", test_cancel);
  g_test_add_func ("/review/no-moves", test_no_moves);
  g_test_add_func ("/review/stored", test_stored);
  g_test_add_func ("/review/ignores-the-first-version", test_ignores_the_first_version);
  g_test_add_func ("/review/reads-the-second-version", test_reads_the_second_version);
  g_test_add_func ("/review/summary", test_summary);
  g_test_add_func ("/review/story-names-the-error", test_story_names_the_error);
  g_test_add_func ("/review/one-oversight-is-one-moment", test_one_oversight_is_one_moment);
  g_test_add_func ("/review/comments", test_comments);
  status = g_test_run ();
  sk_review_free (review);
  sk_game_free (game);
  return status;
}
