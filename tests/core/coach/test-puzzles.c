#include "core/coach/engine-lines.h"
#include "core/coach/prover.h"
#include "core/coach/puzzles/puzzles.h"
#include "core/engine/levels.h"
#include "core/engine/transposition.h"
#include "core/rules/symmetry.h"
#include "tests/support/variants.h"

/* A debugging build looks less far, to save time. */
#ifdef NDEBUG
#define HORIZON SK_PUZZLE_HORIZON
#else
#define HORIZON 3
#endif

/* Refusing a move is the slow part of judging, so only one in this many refusals is checked. */
#define SAMPLE 100

static const SkPuzzle *
puzzle_at (const char *position)
{
  SkPuzzle puzzle = { .rules = SK_RULES_DEFAULT, .start = sk_test_position (position) };

  sk_puzzle_describe (&puzzle);
  return sk_puzzle_get (sk_puzzle_find (puzzle.id));
}

static void
test_every_one_replays (void)
{
  int for_beginners = 0;
  int by_theme[SK_N_THEMES] = { 0 };

  g_assert_cmpint (sk_puzzle_count (), >=, 1000);
  for (int i = 0; i < sk_puzzle_count (); i++) {
    const SkPuzzle *puzzle = sk_puzzle_get (i);
    g_autoptr (SkGame) game = sk_game_new (&puzzle->rules, &puzzle->start);
    SkPosition end = sk_line_position (&puzzle->solution, &puzzle->start, puzzle->solution.length);

    assert_legal_line (game, 0, &puzzle->solution);
    g_assert_cmpint (puzzle->solution.length % 2, ==, 1);
    g_assert_cmpint (sk_position_lead (&puzzle->start, SK_WHITE), ==, 0);
    g_assert_true (sk_prove_lead (&end, &puzzle->rules, puzzle->start.turn,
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

static gboolean search (const SkPosition *position, int lead, int plies);

/* Whether the side to move can make sure of @lead, with any moves for @plies and then captures
 * alone. This shares nothing with the prover. */
static gboolean
can_lead (const SkPosition *position, int lead, int plies)
{
  static guint64 known[1 << 16]; /* Keys, with the answer in the lowest bit */
  guint64 key, *slot;

  if (plies <= 0 && sk_position_lead (position, position->turn) >= lead)
    return TRUE;
  key = sk_mix (sk_position_key (position) + (guint64) (2 * MAX (plies, 0) + lead));
  slot = &known[(key >> 1) % G_N_ELEMENTS (known)];
  if ((*slot ^ key) > 1)
    *slot = (key & ~(guint64) 1) | (guint64) search (position, lead, plies);
  return (*slot & 1) != 0;
}

static gboolean
search (const SkPosition *position, int lead, int plies)
{
  static SkMove last_best[SK_PUZZLE_HORIZON + 1];
  gboolean has_lead = sk_position_lead (position, position->turn) >= lead;
  SkMoveList list;

  sk_list_captures (position, position->turn, &list);
  /* The other side may stop after a last step, so it helps only a side that has enough. */
  if (plies > !has_lead)
    sk_add_steps (position, SK_STEPS_ANY, &list);
  for (int i = plies > 0 && sk_move_list_has (&list, last_best[plies]) ? -1 : 0; i < list.length;
       i++) {
    SkMove move = i < 0 ? last_best[plies] : list.moves[i];
    SkPosition next = sk_position_after (position, move);

    if (!can_lead (&next, 1 - lead, plies - 1)) {
      last_best[MAX (plies, 0)] = move;
      return TRUE;
    }
  }
  return list.length == 0 && has_lead;
}

static gboolean
does_task (const SkPuzzle *puzzle, const SkPosition *position, SkMove move, int horizon)
{
  SkPosition after = sk_position_after (position, move);

  for (int plies = 1; plies <= horizon; plies += 2)
    if (!can_lead (&after, sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE), plies))
      return TRUE;
  return FALSE;
}

/* Plays @move and then the hints, and checks that this ends with the task done. */
static void
assert_hints_finish (const SkPuzzle *puzzle, SkPosition position, SkMove move)
{
  SkLine sequel;

  for (int moves = 0; (sequel = sk_puzzle_continue (puzzle, &position, move)).length > 0; moves++) {
    g_autoptr (SkGame) game = sk_game_new (&puzzle->rules, &position);

    g_assert_cmpint (moves, <, 12);
    sk_game_play (game, move);
    assert_legal_line (game, 1, &sequel);
    position = sk_position_after (sk_game_position (game), sequel.moves[0]);
    move = sequel.moves[1];
    g_assert_true (sk_puzzle_accepts (puzzle, &position, move));
  }
  g_assert_true (does_task (puzzle, &position, move, SK_PUZZLE_HORIZON));
  sk_position_play (&position, move);
  g_assert_cmpint (sk_position_lead (&position, puzzle->start.turn), >=,
                   !sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE));
}

/* The refutation wins a piece in a defence, and leaves none to be won in an attack. */
static void
assert_is_refuted (const SkPuzzle *puzzle, const SkPosition *position, SkMove move)
{
  SkLine line = sk_puzzle_refute (puzzle, position, move, NULL);
  SkPosition after = sk_position_after (position, move);
  g_autoptr (SkGame) game = sk_game_new (&puzzle->rules, &after);

  assert_legal_line (game, 0, &line);
  if (sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE)) {
    g_assert_cmpint (sk_line_find_gain (&line, &after, 0), >=, 0);
  } else if (line.length > 0) {
    sk_position_play (&after, line.moves[0]);
    g_assert_false (can_lead (&after, 1, SK_PUZZLE_HORIZON - 1));
  }
}

static gboolean
lasts_for_six_captures (const SkPuzzle *puzzle, const SkPosition *position, SkMove move)
{
  SkPosition after = sk_position_after (position, move);

  return !sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE) &&
         sk_prove_lead (&after, &puzzle->rules, position->turn, 1, 0);
}

/* Returns how many moves do the task at once. */
static int
check_turn (const SkPuzzle *puzzle, const SkPosition *position)
{
  static int refusals;
  SkMoveList list;
  int right = 0;

  sk_list_moves (position, puzzle->rules.steps, &list);
  for (int i = 0; i < list.length; i++) {
    SkMove move = list.moves[i];

    if (does_task (puzzle, position, move, HORIZON)) {
      g_assert_true (sk_puzzle_accepts (puzzle, position, move));
      assert_hints_finish (puzzle, *position, move);
      right += does_task (puzzle, position, move, 1);
    } else if (++refusals % SAMPLE == 0 && !does_task (puzzle, position, move, SK_PUZZLE_HORIZON) &&
               !lasts_for_six_captures (puzzle, position, move)) {
      g_assert_false (sk_puzzle_accepts (puzzle, position, move));
      if (refusals % (SAMPLE * 25) == 0)
        assert_is_refuted (puzzle, position, move);
    }
  }
  return right;
}

static void
test_every_right_move_is_accepted (void)
{
  for (int i = 0; i < sk_puzzle_count (); i++) {
    const SkPuzzle *puzzle = sk_puzzle_get (i);

    g_assert_cmpint (puzzle->rules.steps, ==, SK_STEPS_ANY);
    for (int ply = 0; ply < puzzle->solution.length; ply += 2) {
      SkPosition position = sk_line_position (&puzzle->solution, &puzzle->start, ply);
      int right = check_turn (puzzle, &position);

      g_assert_true (does_task (puzzle, &position, puzzle->solution.moves[ply], SK_PUZZLE_HORIZON));
      if (sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE)) {
        g_assert_cmpint (__builtin_popcountll (sk_pieces_at_risk (&position, &puzzle->rules)), ==,
                         1);
        g_assert_cmpint (right, >, 1);
        g_assert_cmpint (right, <=, sk_count_moves (&position, puzzle->rules.steps) / 3);
      }
    }
  }
}

/* e5xe3 stays a piece up for sixteen more captures, and White's seventeenth levels the pieces. */
static void
test_long_exchange_is_accepted (void)
{
  const SkPuzzle *puzzle = puzzle_at ("b....b/bbbbb./.bbb.b/w.w.w./..wwww/w.www. b 0");
  SkLine line;

  g_assert_true (sk_line_parse ("e5xe3", &puzzle->start, SK_STEPS_ANY, &line));
  g_assert_false (does_task (puzzle, &puzzle->start, line.moves[0], SK_PUZZLE_HORIZON));
  g_assert_true (sk_puzzle_accepts (puzzle, &puzzle->start, line.moves[0]));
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
  g_test_add_func ("/puzzles/every-one-replays", test_every_one_replays);
  g_test_add_func ("/puzzles/every-right-move-is-accepted", test_every_right_move_is_accepted);
  g_test_add_func ("/puzzles/long-exchange-is-accepted", test_long_exchange_is_accepted);
  return g_test_run ();
}
