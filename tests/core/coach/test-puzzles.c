#include "core/coach/engine-lines.h"
#include "core/coach/prover.h"
#include "core/coach/puzzles/puzzles.h"
#include "core/coach/winning-chance.h"
#include "core/engine/levels.h"
#include "core/rules/symmetry.h"
#include "tests/support/variants.h"

/* This is twice the search that the miner confirmed the puzzles with. */
#define DEEPER_NODES 300000

/* The least that any other move must still give away. */
#define INACCURACY 0.07

static void
test_every_one_replays (void)
{
  int for_beginners = 0;
  int by_theme[SK_N_THEMES] = { 0 };

  g_assert_cmpint (sk_puzzle_count (), >=, 1000);
  for (int i = 0; i < sk_puzzle_count (); i++) {
    const SkPuzzle *puzzle = sk_puzzle_get (i);
    g_autoptr (SkGame) game = sk_puzzle_game (puzzle, puzzle->solution.length);

    assert_legal_line (game, 0, &puzzle->solution);
    g_assert_cmpint (puzzle->solution.length % 2, ==, 1);
    g_assert_cmpint (sk_position_lead (&puzzle->start, SK_WHITE), ==, 0);
    g_assert_true (sk_prove_lead (sk_game_position (game), &puzzle->rules, puzzle->start.turn,
                                  !sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE), 1));
    g_assert_cmpint (puzzle->rating, >=, sk_puzzle_get (MAX (i - 1, 0))->rating);
    for_beginners += puzzle->rating <= sk_level_rating (&puzzle->rules, 2);
    for (SkTheme theme = 0; theme < SK_N_THEMES; theme++)
      by_theme[theme] += sk_puzzle_has_theme (puzzle, theme);
  }
  g_assert_cmpint (for_beginners, >=, sk_puzzle_count () / 5);
  for (int theme = 0; theme < SK_N_THEMES; theme++)
    g_assert_cmpint (by_theme[theme], >=, 50);
}

/* The colours are swapped as well. */
static SkPuzzle
twin_of (const SkPuzzle *puzzle, int symmetry)
{
  int size = puzzle->rules.size;
  SkPuzzle twin = { .rules = puzzle->rules, .start = sk_position_empty (size) };

  twin.start.turn = sk_side_other (puzzle->start.turn);
  for (guint64 left = sk_position_occupied (&puzzle->start); left;) {
    SkPoint point = sk_points_pop (&left);

    sk_position_put (&twin.start, sk_symmetry_point (symmetry, size, point),
                     sk_side_other (sk_position_side_at (&puzzle->start, point)));
  }
  sk_puzzle_describe (&twin);
  return twin;
}

static void
test_no_two_alike (void)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < sk_puzzle_count (); i++) {
    SkPuzzle twin = twin_of (sk_puzzle_get (i), i % 8);

    g_assert_true (g_hash_table_add (ids, (gpointer) sk_puzzle_get (i)->id));
    g_assert_cmpstr (twin.id, ==, sk_puzzle_get (i)->id);
  }
}

/* One piece is at risk. The moves that are right keep it, and the rest lose a piece. */
static void
assert_threat_is_fair (const SkPuzzle *puzzle)
{
  SkMoveList list;
  int right = 0;

  g_assert_cmpint (__builtin_popcountll (sk_pieces_at_risk (&puzzle->start, &puzzle->rules)), ==,
                   1);
  sk_list_moves (&puzzle->start, puzzle->rules.steps, &list);
  for (int i = 0; i < list.length; i++) {
    SkPosition after = sk_position_after (&puzzle->start, list.moves[i]);
    gboolean accepted = sk_puzzle_accepts (puzzle, 0, list.moves[i]);

    g_assert_cmpint (sk_prove_lead (&after, &puzzle->rules, after.turn, 1, accepted ? 3 : 1), ==,
                     !accepted);
    right += accepted;
    if (!accepted) {
      SkLine answer = sk_puzzle_refute (puzzle, 0, list.moves[i], NULL);

      g_assert_cmpint (sk_line_find_gain (&answer, &after, 0), >=, 0);
    }
  }
  g_assert_cmpint (right, >, 1);
  g_assert_cmpint (right, <=, list.length / 3);
}

static void
assert_survives (const SkPuzzle *puzzle)
{
  if (sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE)) {
    assert_threat_is_fair (puzzle);
    return;
  }
  for (int ply = 0; ply < puzzle->solution.length; ply += 2) {
    g_autoptr (SkGame) game = sk_puzzle_game (puzzle, ply);
    SkAnalysis analysis =
        sk_analyse (game, &(SkSearch){ .nodes = DEEPER_NODES, .lines = 2 }, NULL, NULL, NULL);

    g_assert_true (sk_move_equal (analysis.lines[0].moves[0], puzzle->solution.moves[ply]));
    g_assert_cmpfloat (sk_winning_chance (analysis.lines[0].score) -
                           sk_winning_chance (analysis.lines[1].score),
                       >=, INACCURACY);
  }
}

/* With `-m thorough`, a sample ten times as large. */
static void
test_sample_survives_a_deeper_search (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

#ifndef NDEBUG
  if (!g_test_thorough ()) {
    g_test_skip ("Too slow for a debugging build");
    return;
  }
#endif
  for (int i = 0; i < (g_test_thorough () ? 120 : 12); i++)
    assert_survives (sk_puzzle_get (g_rand_int_range (random, 0, sk_puzzle_count ())));
}

static void
test_release_1_0s_are_all_kept (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "data", "release-1.0", "puzzle-ids.txt", NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) ids = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  ids = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (ids), ==, 250);
  for (char **id = ids; *id; id++)
    g_assert_cmpint (sk_puzzle_find (*id), >=, 0);
}

static void
test_each_day_of_a_year_has_its_own (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint32 day = 740000; day < 740366; day++)
    g_assert_true (g_hash_table_add (seen, (gpointer) sk_puzzle_get (sk_puzzle_of_day (day))));
}

static void
test_wrong_move_is_answered (void)
{
  const SkPuzzle *puzzle = sk_puzzle_get (0);
  g_autoptr (SkGame) game = sk_puzzle_game (puzzle, 0);
  SkMoveList list;
  SkLine answer;

  sk_game_legal_moves (game, &list);
  answer = sk_puzzle_refute (puzzle, 0, list.moves[list.length - 1], NULL);
  g_assert_cmpint (answer.score, >,
                   sk_puzzle_refute (puzzle, 0, puzzle->solution.moves[0], NULL).score + 100);
  sk_game_play (game, list.moves[list.length - 1]);
  g_assert_cmpint (answer.length, >, 0);
  assert_legal_line (game, 1, &answer);
}

static guint
themes_of (const char *position, const char *solution)
{
  SkPuzzle puzzle = { .rules = SK_RULES_DEFAULT, .start = sk_test_position (position) };

  g_assert_true (sk_line_parse (solution, &puzzle.start, SK_STEPS_ANY, &puzzle.solution));
  sk_puzzle_describe (&puzzle);
  return puzzle.themes;
}

static void
test_themes (void)
{
  g_assert_cmpuint (themes_of ("b....b/....../....../....../w...../wb...w w 0", "a2xb1"), ==,
                    1 << SK_THEME_FREE_CAPTURE);
  g_assert_cmpuint (themes_of ("b....b/....../....../....../w...../wb...w w 0", "a2-a3"), ==,
                    1 << SK_THEME_DEFENCE);
  g_assert_cmpuint (
      themes_of ("b....b/b...../....../....../w...../bb...w w 0", "f1-f2 a5-a4 a2xb1"), ==, 0);
  g_assert_cmpuint (themes_of ("b....b/.....b/....../....../w...../ww.... w 0", "a2xf5"), ==,
                    1 << SK_THEME_FREE_CAPTURE | 1 << SK_THEME_LONG_ROUTE);
  g_assert_cmpuint (
      themes_of ("b....b/....../....../.b..../w...../.w.... w 0", "b1-a1 a6-a5 a2xb3") &
          1 << SK_THEME_UNBLOCKING,
      !=, 0);
  g_assert_cmpuint (themes_of ("b...../....../....../.b..../ww..../.b...w w 0", "a2xb1 b3xb2"), ==,
                    1 << SK_THEME_WINNING_EXCHANGE);
  g_assert_cmpuint (
      themes_of ("b...../....../....../w...../....../.b..b. w 0", "a3-a2 a6-a5 a2xb1"), ==,
      1 << SK_THEME_DOUBLE_THREAT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzles/themes", test_themes);
  g_test_add_func ("/puzzles/no-two-alike", test_no_two_alike);
  g_test_add_func ("/puzzles/release-1.0s-are-kept", test_release_1_0s_are_all_kept);
  g_test_add_func ("/puzzles/of-the-day", test_each_day_of_a_year_has_its_own);
  g_test_add_func ("/puzzles/wrong-move-is-answered", test_wrong_move_is_answered);
  g_test_add_func ("/puzzles/every-one-replays", test_every_one_replays);
  g_test_add_func ("/puzzles/sample-survives-a-deeper-search",
                   test_sample_survives_a_deeper_search);
  return g_test_run ();
}
