#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "core/rules/perft.h"
#include "tests/support/support.h"

/* The deepest counts take minutes with assertions and sanitizers, so only a release build has them.
 */
#if defined(NDEBUG) && defined(__OPTIMIZE__)
#define MOST_LEAVES G_MAXUINT64
#else
#define MOST_LEAVES 20000000
#endif
#define MOST_PLAIN_LEAVES 5000000

static SkSteps
steps_of (char **row)
{
  SkSteps steps;

  g_assert_true (sk_steps_parse (row[1], &steps));
  return steps;
}

static void
test_moves (void)
{
  g_autoptr (GPtrArray) rows = sk_test_read_cases ("moves.tsv");

  for (guint i = 0; i < rows->len; i++) {
    char **row = rows->pdata[i];
    SkPosition position = sk_test_position (row[0]);
    g_autoptr (GString) names = g_string_new (NULL);
    SkMoveList list;

    sk_list_moves (&position, steps_of (row), &list);
    sk_move_list_sort (&list, &position);
    for (int m = 0; m < list.length; m++)
      g_string_append_printf (names, "%s%s", m ? " " : "",
                              sk_move_name (&position, list.moves[m]).text);
    g_assert_cmpstr (names->str, ==, row[2]);
  }
}

static void
check_perft (guint64 most_leaves)
{
  g_autoptr (GPtrArray) rows = sk_test_read_cases ("perft.tsv");

  for (guint i = 0; i < rows->len; i++) {
    char **row = rows->pdata[i];
    SkPosition position = sk_test_position (row[0]);
    g_auto (GStrv) counts = g_strsplit (row[2], " ", -1);

    for (int depth = 1; counts[depth - 1]; depth++) {
      guint64 leaves = g_ascii_strtoull (counts[depth - 1], NULL, 10);

      if (leaves <= most_leaves)
        g_assert_cmpuint (sk_perft (&position, steps_of (row), depth), ==, leaves);
    }
  }
}

static void
test_perft (void)
{
  check_perft (MOST_LEAVES);
}

static void
test_plain_perft (void)
{
  g_setenv ("SURAKARTA_PLAIN_CPU", "1", TRUE);
  check_perft (MOST_PLAIN_LEAVES);
  g_unsetenv ("SURAKARTA_PLAIN_CPU");
}

static void
test_endings (void)
{
  g_autoptr (GPtrArray) rows = sk_test_read_cases ("endings.tsv");

  for (guint i = 0; i < rows->len; i++) {
    char **row = rows->pdata[i];
    g_autoptr (SkGame) game =
        sk_test_game ((SkRules){ 6, steps_of (row), SK_DEFAULT_COUNT_AFTER }, row[0], row[2]);
    SkResult result = sk_game_result (game);
    const char *winner = result.winner == SK_NOBODY ? "draw" : sk_side_code (result.winner);

    g_assert_cmpstr (sk_game_is_over (game) ? winner : "-", ==, row[3]);
    g_assert_cmpstr (sk_game_is_over (game) ? sk_ending_code (result.reason) : "-", ==, row[4]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cases/moves", test_moves);
  g_test_add_func ("/cases/perft", test_perft);
  g_test_add_func ("/cases/perft-plain", test_plain_perft);
  g_test_add_func ("/cases/endings", test_endings);
  return g_test_run ();
}
