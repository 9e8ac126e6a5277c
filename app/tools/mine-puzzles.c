/* Finds puzzles in shallow self-play games, rates them, and prints them as data/puzzles.tsv. */
#include "app/tools/options.h"
#include "app/tools/selfplay.h"
#include "core/coach/prover.h"
#include "core/coach/puzzles/puzzles.h"
#include "core/engine/computer.h"
#include "core/ratings/rating.h"

#define MOST_SOLVER_MOVES 4
#define LEAST_PIECES 4
#define GAME_PLIES 120
#define PLAYER_NOISE 60

/* A solution must stand for this many plies, and a search of this many nodes picks a defence. */
#define PROOF_PLIES 3
#define DEFENCE_NODES 12000

/* The largest share of combinations that may start with a capture, and the largest share of a
 * defender's moves that may be right. */
#define MOST_FORCING_PERCENT 68
#define MOST_SAVING_PERCENT 33
#define LEAST_SAVES 3

#define PANEL_LEVELS 6
#define PANEL_TRIES 24

typedef enum {
  CAPTURE,
  DEFENCE,
  COMBINATION,
  N_KINDS
} Kind;

typedef struct {
  SkRules rules;
  GHashTable *ids;
  int wanted[N_KINDS], found[N_KINDS];
  int forcing;
} Miner;

static gboolean
can_solve (const SkPuzzle *puzzle, int level, guint32 seed)
{
  g_autoptr (SkGame) game = sk_game_new (&puzzle->rules, &puzzle->start);

  while (!sk_game_is_over (game)) {
    SkMove move = sk_computer_move (game, level, seed, NULL, NULL);
    SkLine sequel;

    if (!sk_puzzle_accepts (puzzle, sk_game_position (game), move))
      return FALSE;
    sequel = sk_puzzle_continue (puzzle, sk_game_position (game), move);
    if (sequel.length == 0)
      return TRUE;
    sk_game_play (game, move);
    sk_game_play (game, sequel.moves[0]);
  }
  return FALSE;
}

/* A puzzle is rated as a player who beats each level that fails to solve it. */
static int
measure_rating (const SkPuzzle *puzzle)
{
  SkRating rating = SK_RATING_UNKNOWN;

  for (guint32 seed = 0; seed < PANEL_TRIES; seed++)
    for (int level = 1; level <= PANEL_LEVELS; level++)
      rating = sk_rating_update (rating, sk_rating_fixed (sk_level_rating (&puzzle->rules, level)),
                                 !can_solve (puzzle, level, seed));
  return 10 * (int) lround (rating.rating / 10);
}

static Kind
kind_of (const SkPuzzle *puzzle)
{
  if (puzzle->solution.length > 1)
    return COMBINATION;
  return sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE) ? DEFENCE : CAPTURE;
}

static void
add_puzzle (Miner *miner, SkPuzzle *puzzle)
{
  g_autofree char *row = NULL;

  puzzle->rating = measure_rating (puzzle);
  row = sk_puzzle_to_text (puzzle);
  g_print ("%s\n", row);
  g_hash_table_add (miner->ids, g_strdup (puzzle->id));
  miner->found[kind_of (puzzle)]++;
  miner->forcing += kind_of (puzzle) == COMBINATION &&
                    sk_position_is_capture (&puzzle->start, puzzle->solution.moves[0]);
}

static gboolean
is_wanted (const Miner *miner, Kind kind, SkPuzzle *puzzle)
{
  sk_puzzle_describe (puzzle);
  return kind_of (puzzle) == kind && !g_hash_table_contains (miner->ids, puzzle->id);
}

/* Just one move must win a piece whatever the reply. The solution is how the play goes on. */
static gboolean
find_attack (const Miner *miner, Kind kind, SkPuzzle *puzzle)
{
  const SkPuzzle unsolved = *puzzle;
  SkPosition now = puzzle->start;
  SkLine *line = &puzzle->solution;
  SkMoveList list;

  sk_list_moves (&now, puzzle->rules.steps, &list);
  for (int i = 0; i < list.length && line->length < 2; i++) {
    SkPosition after = sk_position_after (&now, list.moves[i]);

    if (sk_puzzle_reaches (&after, &puzzle->rules, 1, 1))
      line->moves[line->length++] = list.moves[i];
  }
  while (line->length % 2 == 1 && line->length < 2 * MOST_SOLVER_MOVES) {
    SkLine sequel = sk_puzzle_continue (&unsolved, &now, line->moves[line->length - 1]);

    sk_position_play (&now, line->moves[line->length - 1]);
    if (sequel.length == 0)
      return sk_prove_lead (&now, &puzzle->rules, puzzle->start.turn, 1, PROOF_PLIES) &&
             is_wanted (miner, kind, puzzle);
    sk_position_play (&now, sequel.moves[0]);
    for (int i = 0; i < sequel.length; i++)
      line->moves[line->length++] = sequel.moves[i];
  }
  return FALSE;
}

/* Several moves must meet the threat, and none of them may lose to a deeper trap. The engine's
 * choice must be the simplest, which is to step away. */
static gboolean
find_defence (const Miner *miner, SkPuzzle *puzzle)
{
  g_autoptr (SkGame) game = sk_game_new (&puzzle->rules, &puzzle->start);
  SkSearch search = { .nodes = DEFENCE_NODES };
  SkMoveList list;
  int saves = 0;

  sk_game_legal_moves (game, &list);
  for (int i = 0; i < list.length; i++) {
    SkPosition after = sk_position_after (&puzzle->start, list.moves[i]);

    if (sk_puzzle_reaches (&after, &puzzle->rules, 0, 1) &&
        (100 * ++saves > MOST_SAVING_PERCENT * list.length ||
         !sk_prove_lead (&after, &puzzle->rules, puzzle->start.turn, 0, PROOF_PLIES)))
      return FALSE;
  }
  if (saves < LEAST_SAVES)
    return FALSE;
  puzzle->solution = sk_analyse (game, &search, NULL, NULL, NULL).lines[0];
  puzzle->solution.length = 1;
  return is_wanted (miner, DEFENCE, puzzle) &&
         sk_threatened_pieces (&puzzle->start, puzzle->start.turn) ==
             sk_point_bit (puzzle->solution.moves[0].from) &&
         sk_puzzle_accepts (puzzle, &puzzle->start, puzzle->solution.moves[0]);
}

static gboolean
has_free_capture (const SkPosition *position)
{
  SkMoveList captures;

  sk_list_captures (position, position->turn, &captures);
  for (int i = 0; i < captures.length; i++) {
    SkPosition next = sk_position_after (position, captures.moves[i]);

    if (!sk_threatened_pieces (&next, position->turn))
      return TRUE;
  }
  return FALSE;
}

static int
count_captures (const SkPosition *position, SkSide side)
{
  SkMoveList captures;

  sk_list_captures (position, side, &captures);
  return captures.length;
}

/* A quick filter that needs no search. A beginner's puzzle has only one capture on the board. */
static gboolean
is_promising (const Miner *miner, Kind kind, const SkPosition *position)
{
  if (kind != COMBINATION)
    return count_captures (position, position->turn) == (kind == CAPTURE) &&
           count_captures (position, sk_side_other (position->turn)) == (kind == DEFENCE) &&
           (kind == CAPTURE ? has_free_capture (position)
                            : sk_pieces_at_risk (position, &miner->rules) != 0);
  return !has_free_capture (position) &&
         (100 * miner->forcing < MOST_FORCING_PERCENT * (miner->found[COMBINATION] + 1) ||
          !sk_prove_lead (position, &miner->rules, position->turn, 1, 0));
}

/* Looks for a puzzle after each step that could be played in @position. */
static gboolean
try_steps (Miner *miner, Kind kind, const SkPosition *position)
{
  SkMoveList steps = { 0 };

  sk_add_steps (position, miner->rules.steps, &steps);
  for (int i = 0; i < steps.length; i++) {
    SkPuzzle puzzle = { .rules = miner->rules,
                        .start = sk_position_after (position, steps.moves[i]) };

    puzzle.start.quiet_plies = 0;
    if (is_promising (miner, kind, &puzzle.start) &&
        (kind == DEFENCE ? find_defence (miner, &puzzle) : find_attack (miner, kind, &puzzle))) {
      add_puzzle (miner, &puzzle);
      return TRUE;
    }
  }
  return FALSE;
}

/* A puzzle starts with level pieces and after a step, so that it is more than taking back. Only
 * one is taken from a game, so that no two are nearly the same. */
static void
mine_game (Miner *miner, Kind kind, GRand *random)
{
  g_autoptr (SkGame) game = sk_selfplay_start (&miner->rules, g_rand_boolean (random), random);
  SkSearch player = { .depth = 1, .style = { .noise = PLAYER_NOISE, .seed = g_rand_int (random) } };
  int first_ply = g_rand_int_range (random, 4, GAME_PLIES / 3);

  while (!sk_game_is_over (game) && sk_game_ply (game) < GAME_PLIES) {
    const SkPosition *position = sk_game_position (game);
    int lead = sk_position_lead (position, position->turn);

    if (ABS (lead) > 1 || sk_position_count (position, position->turn) < LEAST_PIECES)
      return;
    if (lead == 0 && sk_game_ply (game) >= first_ply && try_steps (miner, kind, position))
      return;
    sk_game_play (game, sk_analyse (game, &player, NULL, NULL, NULL).lines[0].moves[0]);
  }
}

static void
load_puzzles (Miner *miner, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) rows = NULL;

  if (!g_file_get_contents (path, &text, NULL, &error))
    sk_tool_fail (error->message);
  rows = g_strsplit (g_strchomp (text), "\n", -1);
  /* The first row names the fields. */
  for (int i = 1; rows[0] && rows[i]; i++) {
    SkPuzzle puzzle;

    if (!sk_puzzle_parse (rows[i], &puzzle))
      sk_tool_fail (g_strdup_printf ("%s:%d: not a puzzle", path, i + 1));
    add_puzzle (miner, &puzzle);
  }
}

int
main (int argc, char **argv)
{
  Miner miner = { .wanted = { 200, 200, 650 } };
  g_autofree char *from = NULL;
  const GOptionEntry entries[] = {
    { "captures", 0, 0, G_OPTION_ARG_INT, &miner.wanted[CAPTURE],
      "Puzzles with one capture to see (200)", "N" },
    { "defences", 0, 0, G_OPTION_ARG_INT, &miner.wanted[DEFENCE],
      "Puzzles with one threat to meet (200)", "N" },
    { "combinations", 0, 0, G_OPTION_ARG_INT, &miner.wanted[COMBINATION],
      "Puzzles of several moves (650)", "N" },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &from, "Start with these puzzles, rated afresh",
      "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  SkToolOptions options =
      sk_tool_parse (argv, "Find puzzles in self-play, and print them.", entries);
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) options.seed);

  miner.rules = options.rules;
  miner.ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_print ("rating\tsteps\tposition\tsolution\n");
  if (from)
    load_puzzles (&miner, from);
  for (Kind kind = 0; kind < N_KINDS; kind++)
    while (miner.found[kind] < miner.wanted[kind])
      mine_game (&miner, kind, random);
  g_hash_table_unref (miner.ids);
  return 0;
}
