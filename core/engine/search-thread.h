/* One thread's part in a search. Private to the engine. */
#pragma once

#include "core/engine/network.h"
#include "core/engine/transposition.h"

#define SK_MAX_HEIGHT 120
#define SK_INFINITY (SK_SCORE_WIN + 1)

/* The positions before the root that are checked for repetition. */
#define SK_PAST_KEYS 32

/* A position on the path from the root. */
typedef struct {
  SkPosition position;
  guint64 key;
  int height; /* Plies from the root */
  int pieces[2];
  int plies_left; /* Until the count */
  SkMove arrival; /* The move that led here; SK_NO_MOVE at the root */
  int estimate;   /* What sk_evaluate () made of it */
  SkMove killer;
  int line_length;
  SkMove line[SK_MAX_LINE_MOVES];
  SkActivity activity; /* Set by sk_evaluate () */
} SkSearchNode;

/* How often each move has caused a cut-off lately. */
typedef struct {
  gint16 steps[2][SK_STEP_CODES];
  gint16 captures[2][SK_MAX_POINTS][SK_MAX_POINTS];
  gint16 replies[2][SK_MAX_POINTS][SK_STEP_CODES]; /* By where the other side just went */
} SkCutoffs;

/* What the threads of one search share. */
typedef struct {
  SkSearch search;
  SkRules rules;
  SkPosition root;
  int root_ply;
  int n_past;
  guint64 past[SK_PAST_KEYS]; /* Latest first */
  const SkNetwork *network;   /* NULL for the plain evaluation */
  SkHash *hash;
  GCancellable *cancellable;
  gint64 started, deadline; /* Monotonic microseconds */
  _Atomic guint64 nodes;
  atomic_bool finished;
} SkAssignment;

typedef struct {
  SkAssignment *job;
  int index; /* 0 for the thread that called */
  void (*list_captures) (const SkPosition *position, SkMoveList *list);
  int until_check, check_interval; /* In nodes */
  gboolean stopped;                /* Once set, the scores returned mean nothing */
  SkAnalysis analysis;
  SkCutoffs history;
  SkSearchNode path[SK_MAX_HEIGHT + 1];
} SkWorker;

/* worker.c */

/* Readies @worker for @job and returns the root. */
SkSearchNode *sk_worker_start (SkWorker *worker, SkAssignment *job);

/* Adds the worker's latest nodes to the job's, and sets `stopped` if a limit has been reached. */
void sk_worker_check (SkWorker *worker);

/* Makes the node after @node. */
SkSearchNode *sk_worker_play (SkWorker *worker, SkSearchNode *node, SkMove move);

/* The captures that the player notices at @node. */
void sk_worker_list_captures (const SkWorker *worker, const SkSearchNode *node, SkMoveList *list);

/* tree.c */

/* The score of @node if it is between @alpha and @beta, and otherwise a bound on it. */
int sk_search_node (SkWorker *worker, SkSearchNode *node, int alpha, int beta, int depth);

/* Makes @node's line @move and then the line of the node after it. */
void sk_node_extend_line (SkSearchNode *node, SkMove move);

/* root.c */

/* Searches deeper and deeper, keeping `analysis` up to date, until it should stop. */
void sk_worker_deepen (SkWorker *worker, SkAnalysisFunc progress, gpointer data);

/* evaluation.c */

/* A guess at the score of a node at which the game goes on. The node before it has had one. */
int sk_evaluate (SkWorker *worker, SkSearchNode *node);

/* The score if the pieces are counted at @node. */
int sk_count_score (const SkWorker *worker, const SkSearchNode *node);

/* With the network's judgement to lean on, the search follows captures further and neglects more
 * steps. Without, it is kept simple: the low levels' strength is defined by it. */
static inline gboolean
sk_is_guided (const SkWorker *worker)
{
  return worker->job->network != NULL;
}

static inline int
sk_node_lead (const SkSearchNode *node)
{
  return node->pieces[node->position.turn] - node->pieces[sk_side_other (node->position.turn)];
}
