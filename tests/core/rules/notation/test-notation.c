#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "tests/support/support.h"

#define START "bbbbbb/bbbbbb/....../....../wwwwww/wwwwww w 0"

static void
test_move_spellings (void)
{
  static const char *const good[] = { "b2-c3", "b2c3",  "B2XC3",      "b2×c3",
                                      "b2–c3", "b2 c3", " b2 - c3\n", "\ufeffb2\u00a0c3" };
  static const char *const bad[] = { "",         "b2",     "b2-",   "b2--c3",
                                     "b2-c3-d4", "b2\nc3", "2b-3c", "b2-c3\xff" };
  SkMove move;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    g_assert_true (
        sk_move_equal (sk_test_move (good[i]), (SkMove){ sk_point (1, 1), sk_point (2, 2) }));
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (sk_move_parse (bad[i], &move));
}

static void
test_judge_text (void)
{
  static const char *const off_board[] = { "b2-b0", "b2-b7", "b2-b33", "g2-f3", "z9-a1" };
  SkPosition start = sk_position_start (6);

  for (gsize i = 0; i < G_N_ELEMENTS (off_board); i++)
    g_assert_cmpint (sk_judge_text (&start, SK_STEPS_ANY, off_board[i]).refusal, ==,
                     SK_REFUSAL_OFF_BOARD);
  g_assert_cmpint (sk_judge_text (&start, SK_STEPS_ANY, "pass").refusal, ==, SK_REFUSAL_NOT_A_MOVE);
}

static void
test_move_names (void)
{
  SkPosition position = sk_test_position ("6/6/4b1/6/4w1/6 w");

  g_assert_cmpstr (sk_move_name (&position, sk_test_move ("e2-e4")).text, ==, "e2xe4");
  g_assert_cmpstr (sk_move_name (&position, sk_test_move ("e2xe3")).text, ==, "e2-e3");
}

static void
test_position_spellings (void)
{
  static const char *const good[] = { START, "BBBBBB/bbbbbb/6/33/wwwwww/WWWWWW W",
                                      " bbbbbb/bbbbbb/……/2.3/wwwwww/wwwwww\u00a0w\t0\r\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++) {
    SkPosition position = sk_test_position (good[i]);

    g_assert_cmpstr (sk_position_text (&position).text, ==, START);
  }
}

static void
test_position_errors (void)
{
  static const char *const cases[][2] = {
    { "6/6/6 w", "6 or 8 rows" },
    { "b6/6/6/6/6/w5 w", "Row 6 should have 6 points, not 7" },
    { "b5/6/6/6/6/é5 w", "Row 1 holds “é”" },
    { "b5/6/6/6/6/w5", "side to move" },
    { "b5/6/6/6/6/w5 w -1", "not “-1”" },
    { START " more", "Unexpected “more”" },
    { "\xff", "not UTF-8" },
    { "6/6/6/6/6/6 w", "no pieces" },
    { "b5/6/6/w5/wwwwww/wwwwww w", "White has 13 pieces" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    SkPosition position = sk_position_start (6);

    g_assert_false (sk_position_parse (cases[i][0], &position, SK_ENGLISH, &error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
    g_assert_cmpstr (sk_position_text (&position).text, ==, START);
  }
}

static void
test_sizes (void)
{
  static const char *const good[] = { "8", "8x8", "8X8", "8×8" };
  static const char *const bad[] = { "", "7", "7x7", "8x", "8x6", "8x88", "88", "8 ", "x8" };

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++) {
    int size = 0;

    g_assert_true (sk_size_parse (good[i], &size));
    g_assert_cmpint (size, ==, 8);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (sk_size_parse (bad[i], &(int){ 0 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/move-spellings", test_move_spellings);
  g_test_add_func ("/notation/judge-text", test_judge_text);
  g_test_add_func ("/notation/move-names", test_move_names);
  g_test_add_func ("/notation/position-spellings", test_position_spellings);
  g_test_add_func ("/notation/position-errors", test_position_errors);
  g_test_add_func ("/notation/sizes", test_sizes);
  return g_test_run ();
}
