#include "core/coach/own-puzzles.h"
#include "tests/support/variants.h"

/* White gives a piece away, and Black does not take it. */
#define MOVES "b2-c3 e5-d4 c3-b4 f5-f4"
#define TODAY 740000

static SkGame *game;
static SkReview *review;

static SkDrills *
new_drills (SkSide side)
{
  SkDrills *drills = sk_drills_new ("", 0);

  g_assert_cmpint (sk_drills_add (drills, review, game, side), ==, 1);
  g_assert_cmpint (sk_drills_add (drills, review, game, side), ==, 0);
  return drills;
}

static SkDrill
answer (SkDrills *drills, gboolean solved, int day)
{
  SkDrill drill;

  g_assert_true (sk_drills_next (drills, day, &drill));
  sk_drills_answer (drills, drill.id, solved, day);
  g_assert_cmpint (sk_drills_count (drills, day).due, ==, 0);
  return drill;
}

static void
test_separate_days (void)
{
  g_autoptr (SkDrills) drills = new_drills (SK_WHITE);
  SkDrill drill = answer (drills, TRUE, TODAY);

  for (int i = 0; i < SK_DRILL_DAYS; i++)
    sk_drills_answer (drills, drill.id, TRUE, TODAY);
  g_assert_cmpint (answer (drills, FALSE, TODAY + 1).days_solved, ==, 1);
  g_assert_cmpint (answer (drills, TRUE, TODAY + 2).days_solved, ==, 0);
  answer (drills, TRUE, TODAY + 3);
  g_assert_cmpint (sk_drills_count (drills, TODAY + 5).waiting, ==, 1);
  answer (drills, TRUE, TODAY + 6);
  g_assert_cmpint (sk_drills_count (drills, TODAY + 100).learnt, ==, 1);
  g_assert_false (sk_drills_next (drills, TODAY + 100, &drill));
}

static void
test_every_form_is_solvable (void)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    g_autoptr (SkDrills) drills = new_drills (side);
    SkPosition last = sk_position_empty (6);

    for (int day = 0; day < 8; day++) {
      SkDrill drill = answer (drills, FALSE, TODAY + day);
      g_autoptr (SkGame) posed = sk_game_new (&drill.rules, &drill.start);
      g_autofree char *task = sk_drill_task (&drill, SK_ENGLISH);
      SkMoveList moves;

      g_assert_false (sk_position_equal (&drill.start, &last));
      last = drill.start;
      g_assert_true (g_str_has_suffix (task, "Find how Black wins a piece."));
      g_assert_cmpint (g_str_has_prefix (task, "In your game you played"), ==,
                       side == SK_WHITE && day == 0);
      assert_legal_line (posed, 0, &drill.solution);
      sk_game_legal_moves (posed, &moves);
      g_assert_true (sk_position_is_capture (&drill.start, drill.solution.moves[0]));
      g_assert_true (sk_drill_accepts (&drill, drill.solution.moves[0], NULL));
      g_assert_false (sk_drill_accepts (&drill, moves.moves[moves.length - 1], NULL));
    }
  }
}

/* As this release writes it, among rows that it cannot read. */
#define DAMAGE "\xff\xfe\npuzzle 2\tlater\npuzzle 1\tany\t40\tbbbbbb/bbbb\n"
#define KEPT                                                                                       \
  "puzzle 1\tany\t40\tbbbbbb/bbbb.b/.w.b../....../w.wwww/wwwwww b 3\tmissed-capture 1 0 0 f5-f4 "  \
  "c6xb4 c6xb4\t1\t1\t739999\n"

static void
test_damage_is_kept (void)
{
  g_autoptr (SkDrills) drills = sk_drills_new (KEPT DAMAGE, strlen (KEPT DAMAGE));
  g_autoptr (GString) saved = sk_drills_to_text (drills);
  SkDrill drill;

  g_assert_true (sk_drills_next (drills, TODAY, &drill));
  g_assert_cmpint (drill.days_solved, ==, 1);
  g_assert_cmpstr (saved->str, ==, DAMAGE KEPT);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  game = sk_test_game (SK_RULES_DEFAULT, NULL, MOVES);
  review = sk_review_game (game, 1, NULL, NULL, NULL);
  g_test_add_func ("/drills/separate-days", test_separate_days);
  g_test_add_func ("/drills/every-form-is-solvable", test_every_form_is_solvable);
  g_test_add_func ("/drills/damage-is-kept", test_damage_is_kept);
  status = g_test_run ();
  sk_review_free (review);
  sk_game_free (game);
  return status;
}
