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
  g_assert_cmpint (sk_review_lead (review, review->n_moves), ==, -1);
  g_assert_cmpint (sk_review_white_score (review, BLUNDER_PLY + 1), <, -100);
  g_assert_cmpint (sk_review_white_score (review, review->n_moves), <, -100);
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
  g_assert_cmpint (graded->turning_move, ==, -1);
  g_assert_cmpint (graded->first_score, ==, review->first_score);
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

static void
test_older_versions_count_as_absent (void)
{
  g_autoptr (SkGame) short_game = sk_test_game (SK_RULES_DEFAULT, NULL, "a2-a3");

  g_assert_null (
      sk_review_from_text ("review 1 any 40 bbbbbb/bbbbbb/....../....../wwwwww/wwwwww w 0\n"
                           "a2-a3,1,-20,40,12,-1,b2-c3 c5-c4,f5-f4",
                           short_game));
  g_assert_null (
      sk_review_from_text ("review 2 any 40 bbbbbb/bbbbbb/....../....../wwwwww/wwwwww w 0\n"
                           "80,502\na2-a3,0,-20,40,12,-1,b2-c3 c5-c4,f5-f4,490,510,,",
                           short_game));
  g_assert_null (sk_review_from_text (NULL, short_game));
}

/* The chances are the search's own scores, on the curve that Study uses. */
static void
test_one_search_and_one_curve (void)
{
  g_autoptr (SkGame) start = sk_game_new (&SK_RULES_DEFAULT, NULL);

  g_assert_cmpint (
      review->first_score, ==,
      sk_analyse (start, &(SkSearch){ .nodes = 20000 }, NULL, NULL, NULL).lines[0].score);
  g_assert_cmpfloat (sk_winning_chance (0), ==, 0.5);
  g_assert_cmpfloat (sk_winning_chance (SK_SCORE_DECIDED), ==, 1);
  g_assert_cmpfloat_with_epsilon (sk_winning_chance (-258), 1 / (1 + G_E), 1e-9);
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
  g_assert_true (
      g_regex_match_simple ("c3-b4\\s+{Kesalahan besar: Di b4, bidak\\s+Putih", text, 0, 0));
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
  g_test_add_func ("/review/older-versions", test_older_versions_count_as_absent);
  g_test_add_func ("/review/one-search-and-one-curve", test_one_search_and_one_curve);
  g_test_add_func ("/review/one-oversight-is-one-moment", test_one_oversight_is_one_moment);
  g_test_add_func ("/review/comments", test_comments);
  status = g_test_run ();
  sk_review_free (review);
  sk_game_free (game);
  return status;
}
