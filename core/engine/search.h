/* Searches a game's last position. Every call blocks, so make it on a worker thread, and leave the
 * game unchanged meanwhile. Searches share nothing, so any number may run at once. */
#pragma once

#include <gio/gio.h>

#include "core/engine/score.h"
#include "core/rules/game.h"

#define SK_MAX_DEPTH 100
#define SK_MAX_LINES 8
#define SK_MAX_LINE_MOVES 32
#define SK_MAX_THREADS 64
#define SK_DEFAULT_HASH_MIB 16

/* The clock of the side to move. */
typedef struct {
  gint64 left_ms;
  gint64 increment_ms;
} SkTimeLeft;

typedef enum {
  SK_EVALUATION_LEARNED,
  SK_EVALUATION_PLAIN, /* Material and point values. The baseline for the learned one. */
} SkEvaluation;

typedef struct SkNetwork SkNetwork;

/* How a player differs from objective, full-strength analysis, which is all zeros. */
typedef struct {
  SkEvaluation evaluation;
  int contempt;             /* How far below zero the side to move scores a draw */
  int exchange_bonus;       /* For an even exchange. If set, the automatic count is ignored. */
  int noise;                /* The largest random error in a position's score */
  int root_noise;           /* The largest random bonus for a root move */
  int greed;                /* Added to the score for each piece of lead */
  int oversight;            /* The chance, per thousand, of losing a route at each point */
  int horizon;              /* The plies beyond which even captures go unseen, or 0 */
  const SkNetwork *network; /* Replaces the built-in one, or NULL */
  guint32 seed;             /* Of the noise and the oversights */
} SkStyle;

/* The search ends at the first limit that it meets. Zero means no limit; with none at all it runs
 * until it is cancelled, sees the game's end, or reaches SK_MAX_DEPTH. */
typedef struct {
  int depth;
  guint64 nodes; /* With one thread, a limit of nodes or depth gives the same result every time */
  gint64 time_ms;
  const SkTimeLeft *clock;    /* The search budgets its time from this; may be NULL */
  gboolean hurry_if_forced;   /* Return at once if there is only one move */
  int lines;                  /* How many of the best moves to score, up to SK_MAX_LINES; 0 is 1 */
  const SkMoveList *excluded; /* Steps to avoid if there is any other move, or NULL */
  SkStyle style;
} SkSearch;

typedef struct {
  int score; /* For the side to move */
  int depth;
  int length; /* At least 1 */
  SkMove moves[SK_MAX_LINE_MOVES];
} SkLine;

typedef struct {
  int n_lines; /* Best first. None only when the game is over. */
  SkLine lines[SK_MAX_LINES];
  guint64 nodes;
  gint64 time_ms;
} SkAnalysis;

/* Called on the searching thread after each finished depth. */
typedef void (*SkAnalysisFunc) (const SkAnalysis *analysis, gpointer data);

/* Searches with one thread and a transposition table sized for the limits. @progress and
 * @cancellable may be NULL. Cancelling takes about a millisecond, and gives the best found so
 * far. */
SkAnalysis sk_analyse (const SkGame *game, const SkSearch *search, SkAnalysisFunc progress,
                       gpointer data, GCancellable *cancellable);

/* An engine keeps its transposition table and history from one search to the next, and can use
 * several threads. It runs one search at a time. */
typedef struct SkEngine SkEngine;

/* NULL when there is not that much memory. */
SkEngine *sk_engine_new (gsize hash_bytes, int threads);
void sk_engine_free (SkEngine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkEngine, sk_engine_free)

/* Clears what it has kept. This happens automatically when the rules or the evaluation change. */
void sk_engine_reset (SkEngine *engine);

/* As sk_analyse (). */
SkAnalysis sk_engine_search (SkEngine *engine, const SkGame *game, const SkSearch *search,
                             SkAnalysisFunc progress, gpointer data, GCancellable *cancellable);
