#include "core/coach/engine-lines.h"
#include "core/coach/puzzles/own-puzzles.h"
#include "tests/support/variants.h"

/* White gives a piece away, and Black does not take it. */
#define MOVES "b2-c3 e5-d4 c3-b4 f5-f4"
#define TODAY 740000

static SkGame *game;
static SkReview *review;

static SkOwnPuzzles *
new_drills (SkSide side)
{
  SkOwnPuzzles *puzzles = sk_own_puzzles_new ("", 0);

  g_assert_cmpint (sk_own_puzzles_add (puzzles, review, game, side), ==, 1);
  g_assert_cmpint (sk_own_puzzles_add (puzzles, review, game, side), ==, 0);
  return puzzles;
}

static SkOwnPuzzle
answer (SkOwnPuzzles *puzzles, gboolean solved, int day)
{
  SkOwnPuzzle puzzle;

  g_assert_true (sk_own_puzzles_next (puzzles, day, &puzzle));
  sk_own_puzzles_answer (puzzles, puzzle.id, solved, day);
  g_assert_cmpint (sk_own_puzzles_count (puzzles, day).due, ==, 0);
  return puzzle;
}

static void
test_separate_days (void)
{
  g_autoptr (SkOwnPuzzles) puzzles = new_drills (SK_WHITE);
  SkOwnPuzzle puzzle = answer (puzzles, TRUE, TODAY);

  for (int i = 0; i < SK_DAYS_TO_LEARN; i++)
    sk_own_puzzles_answer (puzzles, puzzle.id, TRUE, TODAY);
  g_assert_cmpint (answer (puzzles, FALSE, TODAY + 1).days_solved, ==, 1);
  g_assert_cmpint (answer (puzzles, TRUE, TODAY + 2).days_solved, ==, 0);
  answer (puzzles, TRUE, TODAY + 3);
  g_assert_cmpint (sk_own_puzzles_count (puzzles, TODAY + 5).waiting, ==, 1);
  answer (puzzles, TRUE, TODAY + 6);
  g_assert_cmpint (sk_own_puzzles_count (puzzles, TODAY + 100).learnt, ==, 1);
  g_assert_false (sk_own_puzzles_next (puzzles, TODAY + 100, &puzzle));
}

static void
test_every_form_is_solvable (void)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    g_autoptr (SkOwnPuzzles) puzzles = new_drills (side);
    SkPosition last = sk_position_empty (6);

    for (int day = 0; day < 8; day++) {
      SkOwnPuzzle puzzle = answer (puzzles, FALSE, TODAY + day);
      g_autoptr (SkGame) posed = sk_game_new (&puzzle.rules, &puzzle.start);
      g_autofree char *task = sk_own_puzzle_task (&puzzle, SK_ENGLISH);
      SkMoveList moves;

      g_assert_false (sk_position_equal (&puzzle.start, &last));
      last = puzzle.start;
      g_assert_true (g_str_has_suffix (task, "Find how Black wins one piece."));
      g_assert_cmpint (g_str_has_prefix (task, "In your game you played"), ==,
                       side == SK_WHITE && day == 0);
      assert_legal_line (posed, 0, &puzzle.solution);
      sk_game_legal_moves (posed, &moves);
      g_assert_true (sk_position_is_capture (&puzzle.start, puzzle.solution.moves[0]));
      g_assert_true (sk_own_puzzle_accepts (&puzzle, puzzle.solution.moves[0], NULL));
      g_assert_false (sk_own_puzzle_accepts (&puzzle, moves.moves[moves.length - 1], NULL));
    }
  }
}

/* As this release writes it, among rows that it cannot read. */
#define DAMAGE "\xff\xfe\npuzzle 2\tlater\npuzzle 1\tany\t40\tbbbbbb/bbbb\n"
#define STORED                                                                                     \
  "puzzle 1\tany\t40\tbbbbbb/bbbb.b/.w.b../....../w.wwww/wwwwww b 3\tmissed-capture 1 0 0 f5-f4 "  \
  "c6xb4 c6xb4\t1\t1\t739999\n"

static void
test_damage_is_kept (void)
{
  g_autoptr (SkOwnPuzzles) puzzles = sk_own_puzzles_new (STORED DAMAGE, strlen (STORED DAMAGE));
  g_autoptr (GString) saved = sk_own_puzzles_to_text (puzzles);
  SkOwnPuzzle puzzle;

  g_assert_true (sk_own_puzzles_next (puzzles, TODAY, &puzzle));
  g_assert_cmpint (puzzle.days_solved, ==, 1);
  g_assert_cmpstr (saved->str, ==, DAMAGE STORED);
}

/* The review's answer is c3xe3, and d4-c4 wins the piece a move later. */
static void
test_a_slower_win_is_accepted (void)
{
  const char *row = "puzzle 1\tany\t40\tb..b../....../...b../..b.ww/....../...w.w b 0\t"
                    "missed-capture 1 0 0 a6-b6 c3xe3 c3xe3\t0\t0\t0\n";
  g_autoptr (SkOwnPuzzles) puzzles = sk_own_puzzles_new (row, strlen (row));
  SkOwnPuzzle puzzle;
  SkLine line;

  g_assert_true (sk_own_puzzles_next (puzzles, TODAY, &puzzle));
  g_assert_true (sk_line_parse ("d4-c4", &puzzle.start, SK_STEPS_ANY, &line));
  g_assert_true (sk_own_puzzle_accepts (&puzzle, line.moves[0], NULL));
  g_assert_false (sk_own_puzzle_accepts (&puzzle, puzzle.reason.move, NULL));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  game = sk_test_game (SK_RULES_DEFAULT, NULL, MOVES);
  review = sk_review_game (game, 1, NULL, NULL, NULL);
  g_test_add_func ("/own-puzzles/separate-days", test_separate_days);
  g_test_add_func ("/own-puzzles/every-form-is-solvable", test_every_form_is_solvable);
  g_test_add_func ("/own-puzzles/damage-is-kept", test_damage_is_kept);
  g_test_add_func ("/own-puzzles/slower-win-is-accepted", test_a_slower_win_is_accepted);
  status = g_test_run ();
  sk_review_free (review);
  sk_game_free (game);
  return status;
}
