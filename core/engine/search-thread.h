/* The state of one search thread, and what the threads share. Private to the engine. */
#pragma once

#include "core/engine/neural-network.h"
#include "core/engine/transposition.h"

#define SK_MAX_HEIGHT 120
#define SK_INFINITY (SK_SCORE_WIN + 1)

/* How many positions before the root are checked for repetition. */
#define SK_PAST_KEYS 32

/* One entry of the search stack. */
typedef struct {
  SkPosition position;
  guint64 key;
  int height; /* Plies from the root */
  int pieces[2];
  int plies_left;   /* Until the count */
  SkMove last_move; /* The move that led here; SK_NO_MOVE at the root */
  int static_eval;  /* From sk_evaluate () */
  SkMove killer;
  int pv_length;
  SkMove pv[SK_MAX_LINE_MOVES];
  SkAccumulator accumulator; /* Set by sk_evaluate () */
} SkSearchNode;

/* The history heuristic: how often each move has caused a cut-off lately. */
typedef struct {
  gint16 steps[2][SK_STEP_CODES];
  gint16 captures[2][SK_MAX_POINTS][SK_MAX_POINTS];
  gint16 continuations[2][SK_MAX_POINTS][SK_STEP_CODES]; /* By the last move's target */
} SkMoveHistory;

/* What the threads of one search share. */
typedef struct {
  SkSearch search;
  SkRules rules;
  SkPosition root;
  int root_ply;
  int n_past;
  guint64 past[SK_PAST_KEYS]; /* Latest first */
  const SkNetwork *network;   /* NULL for the plain evaluation */
  SkTranspositionTable *tt;
  GCancellable *cancellable;
  gint64 started, deadline; /* Monotonic microseconds */
  _Atomic guint64 nodes;
  atomic_bool finished;
} SkSharedSearch;

typedef struct {
  SkSharedSearch *shared;
  int index; /* 0 for the main thread */
  void (*list_captures) (const SkPosition *position, SkMoveList *list);
  int until_check, check_interval; /* In nodes */
  gboolean stopped;                /* Once set, the scores returned mean nothing */
  SkAnalysis analysis;
  SkMoveHistory history;
  SkSearchNode stack[SK_MAX_HEIGHT + 1];
} SkSearchThread;

/* search-thread.c */

/* Prepares @thread for a search, and returns the root. */
SkSearchNode *sk_thread_prepare (SkSearchThread *thread, SkSharedSearch *shared);

/* Adds the thread's latest nodes to the total, and sets `stopped` if a limit has been reached. */
void sk_thread_check_limits (SkSearchThread *thread);

/* Plays @move, and returns the next entry of the stack. */
SkSearchNode *sk_thread_play (SkSearchThread *thread, SkSearchNode *node, SkMove move);

/* The captures at @node, less any that the level overlooks. */
void sk_thread_list_captures (const SkSearchThread *thread, const SkSearchNode *node,
                              SkMoveList *list);

/* alpha-beta.c */

/* The score of @node if it is between @alpha and @beta, and otherwise a bound on it. */
int sk_alpha_beta (SkSearchThread *thread, SkSearchNode *node, int alpha, int beta, int depth);

/* Sets the principal variation of @node to @move followed by that of the next node. */
void sk_node_update_pv (SkSearchNode *node, SkMove move);

/* deepening.c */

/* Searches to ever greater depths until a limit is reached, and keeps `analysis` up to date. */
void sk_iterative_deepening (SkSearchThread *thread, SkAnalysisFunc progress, gpointer data);

/* time-management.c */

/* The hard limit on the time that @search may take. */
gint64 sk_time_allowed_ms (const SkSearch *search);

/* Whether to begin no further depth, when the best move has stood for @stable_depths. */
gboolean sk_is_past_soft_limit (const SkSharedSearch *shared, int stable_depths);

/* evaluation.c */

/* The static evaluation of a node where the game goes on. Its parent must have been evaluated. */
int sk_evaluate (SkSearchThread *thread, SkSearchNode *node);

/* The score if the pieces are counted at @node. */
int sk_count_score (const SkSearchThread *thread, const SkSearchNode *node);

/* With the network, the search extends captures and prunes more steps. Without it the search is
 * kept simple, because the strength of the low levels depends on it. */
static inline gboolean
sk_uses_network (const SkSearchThread *thread)
{
  return thread->shared->network != NULL;
}

static inline int
sk_node_lead (const SkSearchNode *node)
{
  return node->pieces[node->position.turn] - node->pieces[sk_side_other (node->position.turn)];
}
