#include "core/engine/computer.h"

#include <glib/gi18n.h>

#define CONTEMPT 20

/* Even the top level picks freely among the good first moves, so that games vary. */
#define OPENING_PLIES 4
#define OPENING_WHIM 60

#define COUNT_NODES 300000
/* With level pieces, the score above which it plays on. Behind, it gives up below the other. */
#define WORTH_PLAYING_ON 30
#define HOPELESS (-400)

typedef struct {
  const char *name, *description;
  guint64 nodes;
  int depth;
  SkStyle style;
} Level;

static const Level levels[SK_MAX_LEVEL] = {
  { N_ ("Beginner"),
    N_ ("Misses many captures, and never thinks of your reply"),
    100,
    1,
    { SK_EVALUATION_PLAIN, .noise = 60, .oversight = 105, .horizon = 1 } },
  { N_ ("Novice"),
    N_ ("Sees short routes, but overlooks the long ones"),
    300,
    1,
    { SK_EVALUATION_PLAIN, .noise = 50, .oversight = 58, .horizon = 2 } },
  { N_ ("Easy"),
    N_ ("Guards its pieces, but can be surprised from afar"),
    600,
    1,
    { SK_EVALUATION_PLAIN, .noise = 40, .oversight = 26, .horizon = 3 } },
  { N_ ("Medium"),
    N_ ("Works out exchanges, and seldom misses a route"),
    1500,
    2,
    { SK_EVALUATION_PLAIN, .noise = 35, .oversight = 13, .horizon = 6 } },
  { N_ ("Hard"),
    N_ ("Sees every route, and sets simple traps"),
    2000,
    3,
    { SK_EVALUATION_PLAIN, .noise = 28 } },
  { N_ ("Expert"), N_ ("Plans several moves ahead"), 500, 0, { .noise = 80, .whim = 80 } },
  { N_ ("Master"), N_ ("Punishes the smallest slip"), 12000, 0, { .whim = 20 } },
  { N_ ("Champion"), N_ ("Full strength, at about two seconds a move"), 6000000, 0, { 0 } },
};

static const Level *
find_level (int level)
{
  g_assert (level >= SK_MIN_LEVEL && level <= SK_MAX_LEVEL);
  return &levels[level - SK_MIN_LEVEL];
}

const char *
sk_level_name (int level)
{
  return find_level (level)->name;
}

const char *
sk_level_description (int level)
{
  return find_level (level)->description;
}

SkSearch
sk_level_search (const SkGame *game, int level, guint32 seed)
{
  const Level *chosen = find_level (level);
  SkSearch search = {
    .depth = chosen->depth, .nodes = chosen->nodes, .hurry_if_forced = TRUE, .style = chosen->style
  };

  search.style.contempt = CONTEMPT;
  /* What it overlooks on one move, it may notice on the next. */
  search.style.seed = seed * (SK_MAX_PLIES + 1) + (guint32) sk_game_ply (game);
  if (sk_game_ply (game) < OPENING_PLIES && sk_game_has_usual_start (game))
    search.style.whim = MAX (search.style.whim, OPENING_WHIM);
  return search;
}

SkMove
sk_computer_move (const SkGame *game, int level, guint32 seed, const SkTimeLeft *clock,
                  GCancellable *cancellable)
{
  SkSearch search = sk_level_search (game, level, seed);
  SkAnalysis analysis;

  search.clock = clock;
  analysis = sk_analyse (game, &search, NULL, NULL, cancellable);
  return analysis.n_lines > 0 ? analysis.lines[0].moves[0] : SK_NO_MOVE;
}

gboolean
sk_computer_accepts_count (const SkGame *game, SkSide side, int level, GCancellable *cancellable)
{
  const SkPosition *position = sk_game_position (game);
  SkSide winner = sk_count_winner (position);
  SkSearch search = { .nodes = CLAMP (find_level (level)->nodes, COUNT_NODES / 30, COUNT_NODES) };
  int score;

  if (winner == side || sk_game_is_over (game))
    return TRUE;
  score = sk_analyse (game, &search, NULL, NULL, cancellable).lines[0].score;
  if (position->turn != side)
    score = -score;
  return score <= (winner == SK_NOBODY ? WORTH_PLAYING_ON : HOPELESS);
}
