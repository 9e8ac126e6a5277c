#include "core/coach/puzzles/puzzles.h"

#include "core/base/translate.h"
#include "core/coach/coach-resources.h"
#include "core/coach/engine-lines.h"
#include "core/coach/prover.h"
#include "core/engine/transposition.h"
#include "core/rules/capture-route.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "core/rules/symmetry.h"

#define REFUTATION_NODES 100000
#define ANSWER_NODES 5000
#define LONG_ROUTE_LOOPS 2

/* The daily puzzle steps through this many puzzles. The number is prime, so it reaches them all. */
#define DAILY_PUZZLES 367
#define DAILY_STRIDE 140

enum {
  RATING,
  STEPS,
  START,
  SOLUTION,
  N_FIELDS
};

guint64
sk_puzzle_key (const SkPosition *position, SkSteps steps)
{
  int size = position->board->size;
  guint64 own = sk_pieces_in_view (position, position->turn);
  guint64 enemy = sk_pieces_in_view (position, sk_side_other (position->turn));
  guint64 least = G_MAXUINT64;

  for (int symmetry = 0; symmetry < sk_count_symmetries (steps); symmetry++) {
    guint64 key = sk_mix (sk_mix (sk_symmetry_points (symmetry, size, own)) +
                          sk_symmetry_points (symmetry, size, enemy));

    least = MIN (least, key);
  }
  return least ^ sk_mix ((guint64) size << 1 | steps);
}

/* The themes of the player's capture at @ply. */
static guint
capture_themes (const SkGame *game, int ply)
{
  const SkPosition *position = sk_game_position_at (game, ply);
  SkSide enemy = sk_side_other (position->turn);
  SkMove capture = sk_game_move_at (game, ply);
  SkRoute route = sk_route_find (position, capture);
  guint themes = (route.loops >= LONG_ROUTE_LOOPS) << SK_THEME_LONG_ROUTE;
  guint64 threats;

  if (ply < 2)
    return themes;

  /* The player's last move cleared this capture's route. */
  if (sk_game_move_at (game, ply - 2).to != capture.from &&
      memchr (route.points, sk_game_move_at (game, ply - 2).from, route.length))
    themes |= 1U << SK_THEME_UNBLOCKING;

  /* That move also left several pieces under attack, and this capture takes one of them. */
  threats = sk_threatened_pieces (sk_game_position_at (game, ply - 1), enemy);
  if (__builtin_popcountll (threats) > 1 && threats & sk_point_bit (capture.to) &&
      threats & ~sk_threatened_pieces (sk_game_position_at (game, ply - 2), enemy))
    themes |= 1U << SK_THEME_DOUBLE_THREAT;
  return themes;
}

void
sk_puzzle_describe (SkPuzzle *puzzle)
{
  g_autoptr (SkGame) game = sk_game_new (&puzzle->rules, &puzzle->start);

  for (int ply = 0; ply < puzzle->solution.length; ply++)
    sk_game_play (game, puzzle->solution.moves[ply]);
  g_snprintf (puzzle->id, sizeof puzzle->id, "%016" G_GINT64_MODIFIER "x",
              sk_puzzle_key (&puzzle->start, puzzle->rules.steps));
  puzzle->themes = 0;
  if (puzzle->solution.length == 1)
    puzzle->themes = sk_position_is_capture (&puzzle->start, puzzle->solution.moves[0])
                         ? 1U << SK_THEME_FREE_CAPTURE
                         : 1U << SK_THEME_DEFENCE;
  for (int ply = 0; ply < sk_game_ply (game); ply++)
    if (sk_position_is_capture (sk_game_position_at (game, ply), sk_game_move_at (game, ply)))
      puzzle->themes |= ply % 2 == 0 ? capture_themes (game, ply) : 1U << SK_THEME_WINNING_EXCHANGE;
}

char *
sk_puzzle_to_text (const SkPuzzle *puzzle)
{
  g_autofree char *solution = sk_line_text (&puzzle->solution, &puzzle->start, SK_MAX_LINE_MOVES);

  return g_strdup_printf ("%d\t%s\t%s\t%s", puzzle->rating, sk_steps_code (puzzle->rules.steps),
                          sk_position_text (&puzzle->start).text, solution);
}

gboolean
sk_puzzle_parse (const char *row, SkPuzzle *puzzle)
{
  g_auto (GStrv) fields = g_strsplit (row, "\t", -1);

  *puzzle = (SkPuzzle){ .rules = SK_RULES_DEFAULT };
  if (g_strv_length (fields) != N_FIELDS ||
      !sk_number_parse (fields[RATING], 0, G_MAXINT, &puzzle->rating) ||
      !sk_steps_parse (fields[STEPS], &puzzle->rules.steps) ||
      !sk_position_parse (fields[START], &puzzle->start, SK_ENGLISH, NULL) ||
      !sk_line_parse (fields[SOLUTION], &puzzle->start, puzzle->rules.steps, &puzzle->solution))
    return FALSE;
  puzzle->rules.size = puzzle->start.board->size;
  sk_puzzle_describe (puzzle);
  return puzzle->solution.length % 2 == 1;
}

static int
compare_ratings (gconstpointer a, gconstpointer b)
{
  return ((const SkPuzzle *) a)->rating - ((const SkPuzzle *) b)->rating;
}

static const GArray *
all_puzzles (void)
{
  static GArray *all;

  if (g_once_init_enter (&all)) {
    g_autoptr (GBytes) bytes = g_resource_lookup_data (
        sk_coach_get_resource (), "/games/surakarta/Surakarta/puzzles.tsv", 0, NULL);
    g_auto (GStrv) rows = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
    GArray *puzzles = g_array_new (FALSE, FALSE, sizeof (SkPuzzle));

    /* The first row names the fields. */
    for (char **row = rows + 1; *row && **row; row++) {
      SkPuzzle puzzle;

      if (!sk_puzzle_parse (*row, &puzzle))
        g_error ("A built-in puzzle is malformed: %s", *row);
      g_array_append_val (puzzles, puzzle);
    }
    g_array_sort (puzzles, compare_ratings);
    g_once_init_leave (&all, puzzles);
  }
  return all;
}

int
sk_puzzle_count (void)
{
  return (int) all_puzzles ()->len;
}

const SkPuzzle *
sk_puzzle_get (int index)
{
  g_return_val_if_fail (index >= 0 && index < sk_puzzle_count (), NULL);
  return &g_array_index (all_puzzles (), SkPuzzle, index);
}

int
sk_puzzle_find (const char *id)
{
  int index = sk_puzzle_count () - 1;

  while (index >= 0 && !g_str_equal (sk_puzzle_get (index)->id, id))
    index--;
  return index;
}

int
sk_puzzle_of_day (guint32 day)
{
  return (sk_puzzle_count () - DAILY_PUZZLES) / 2 +
         (int) (day % DAILY_PUZZLES) * DAILY_STRIDE % DAILY_PUZZLES;
}

const char *
sk_theme_name (SkTheme theme, SkLanguage language)
{
  static const char *const names[SK_N_THEMES] = {
    N_ ("Free capture"),       N_ ("Meeting a threat"), N_ ("Double threat"),
    N_ ("Unblocking a route"), N_ ("Long route"),       N_ ("Winning exchange"),
  };

  return sk_translate (language, names[theme]);
}

gboolean
sk_puzzle_reaches (const SkPosition *after, const SkRules *rules, int lead, int horizon)
{
  for (int plies = 1; plies <= horizon; plies += 2)
    if (sk_prove_lead (after, rules, sk_side_other (after->turn), lead, plies))
      return TRUE;
  return FALSE;
}

/* The pieces start level, so a defence must keep a lead of 0, and an attack must reach 1. */
static int
goal_of (const SkPuzzle *puzzle)
{
  return !sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE);
}

gboolean
sk_puzzle_accepts (const SkPuzzle *puzzle, const SkPosition *position, SkMove move)
{
  SkPosition after = sk_position_after (position, move);

  /* A solver cannot be asked to see that a very long exchange takes the piece back. */
  return (goal_of (puzzle) > 0 && sk_prove_lead (&after, &puzzle->rules, position->turn, 1, 0)) ||
         sk_puzzle_reaches (&after, &puzzle->rules, goal_of (puzzle), SK_PUZZLE_HORIZON);
}

/* The move that does the task soonest, or SK_NO_MOVE. Captures come first, so it makes progress. */
static SkMove
find_win (const SkPuzzle *puzzle, const SkPosition *position, int horizon)
{
  SkMoveList list;

  sk_list_moves (position, puzzle->rules.steps, &list);
  for (int plies = 1; plies <= horizon; plies += 2)
    for (int i = 0; i < list.length; i++) {
      SkPosition after = sk_position_after (position, list.moves[i]);

      if (sk_prove_lead (&after, &puzzle->rules, position->turn, goal_of (puzzle), plies))
        return list.moves[i];
    }
  return SK_NO_MOVE;
}

SkLine
sk_puzzle_continue (const SkPuzzle *puzzle, const SkPosition *position, SkMove move)
{
  const SkLine *solution = &puzzle->solution;
  SkPosition after = sk_position_after (position, move), next;
  SkLine line;

  /* The stored answers are kept to, since the themes describe them. */
  for (int ply = 1; ply <= solution->length; ply += 2) {
    next = sk_line_position (solution, &puzzle->start, ply);
    if (sk_position_equal (&next, &after) && ply < solution->length)
      return (SkLine){ .length = 2, .moves = { solution->moves[ply], solution->moves[ply + 1] } };
    if (sk_position_equal (&next, &after))
      return (SkLine){ 0 };
  }
  if (goal_of (puzzle) == 0 && sk_position_lead (&after, position->turn) >= 0 &&
      sk_puzzle_reaches (&after, &puzzle->rules, 0, 1))
    return (SkLine){ 0 };

  /* An exchange is played out to its end. */
  line = sk_line_after (position, &puzzle->rules, move, ANSWER_NODES, NULL);
  if (line.length == 0 || (sk_position_lead (&after, position->turn) >= goal_of (puzzle) &&
                           !sk_position_is_capture (&after, line.moves[0])))
    return (SkLine){ 0 };
  next = sk_position_after (&after, line.moves[0]);
  line.moves[1] = find_win (puzzle, &next, SK_PUZZLE_HORIZON);
  /* A piece that only a very long exchange takes back is won, though no move proves it. */
  line.length = line.moves[1].from == SK_NO_POINT ? 0 : 2;
  return line;
}

SkLine
sk_puzzle_refute (const SkPuzzle *puzzle, const SkPosition *position, SkMove move,
                  GCancellable *cancellable)
{
  g_autoptr (SkProver) prover = sk_prover_new (&puzzle->rules);
  SkPosition after = sk_position_after (position, move);
  gboolean is_defence = sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE);
  SkLine line = { 0 };
  SkPosition next;

  /* The engine may delay a capture that cannot be escaped, which would teach nothing. */
  if (is_defence && sk_prover_extend (prover, &after, after.turn, 1, 0, &line))
    return line;
  line = sk_line_after (position, &puzzle->rules, move, REFUTATION_NODES, cancellable);
  next = sk_line_position (&line, &after, MIN (line.length, 1));
  if (is_defence || line.length == 0 ||
      find_win (puzzle, &next, SK_PUZZLE_HORIZON - 2).from == SK_NO_POINT)
    return line;

  /* It may also give the piece up by choice, which would refute nothing. */
  move = sk_prover_find_move (prover, &after, 0, SK_PUZZLE_HORIZON, SK_PUZZLE_HORIZON);
  return move.from == SK_NO_POINT ? line : (SkLine){ .length = 1, .moves = { move } };
}
