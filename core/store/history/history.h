/* Queries on an archive's games, which work also while another process hosts it.
 *
 * A query is a job, and @slot and @owner are as in core/base/job.h. Lists, ratings and the opening
 * explorer each have a queue and a read-only connection, so that none waits for another.
 * A callback owns the result that it is given. On failure it gets NULL and an SK_PLAY_ERROR. */
#pragma once

#include "core/base/job.h"
#include "core/ratings/progress.h"
#include "core/ratings/standings.h"
#include "core/store/archive/archive.h"
#include "core/store/archive/game-summary.h"

typedef struct SkHistory SkHistory;

typedef enum {
  SK_ORDER_NEWEST,      /* By their start */
  SK_ORDER_LAST_ENDED,  /* Only finished games */
  SK_ORDER_FIRST_ENDED, /* Only games that ended after the end order in the cursor */
} SkOrder;

/* A win or a loss is that of the only person who played at the window. */
typedef enum {
  SK_ANY_RESULT,
  SK_ONLY_WON,
  SK_ONLY_LOST,
  SK_ONLY_DRAWN,
  SK_ONLY_UNFINISHED,
} SkResultFilter;

typedef enum {
  SK_ANY_OPPONENT,
  SK_AGAINST_COMPUTER,
  SK_AGAINST_FRIEND, /* At this window, invited, or in a game that is hosted elsewhere */
  SK_AGAINST_BOT,
  SK_OTHERS_GAMES, /* Imported, or with nobody at the window */
} SkOpponentFilter;

/* With only @limit set, it finds the newest games in which somebody has moved. */
typedef struct {
  const char *search; /* Ids, parts of names, sizes (8x8) and dates (2026-12-25, 25 Dec 2026) */
  const char *player; /* A whole name */
  guint statuses;     /* A mask of 1 << SkStatus; 0 for any */
  guint size;         /* 0 for any */
  guint steps;        /* A mask of 1 << SkSteps; 0 for any */
  gboolean unplayed;  /* Includes games with a remote seat in which nobody has moved */
  gboolean without_refereed; /* Leaves out games with a contest, a program or a time to start in */
  gboolean without_private;  /* See sk_table_is_private (). It applies to standings too. */
  SkResultFilter result;
  SkOpponentFilter opponent;
  SkOrder order;
  SkRanking ranking; /* Of standings */
  gint64 cursor;     /* The previous page's @next */
  int limit;
  int max_plies; /* Ends the page early once its games have this many; 0 for no such limit */
} SkQuery;

typedef struct {
  GArray *games; /* SkSummary */
  gint64 next;   /* 0 on the last page */
} SkPage;

void sk_page_free (SkPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkPage, sk_page_free)

/* A move that was played from some position. */
typedef struct {
  SkMove move;
  int games;     /* A game counts once, however often it repeated the move */
  SkTally tally; /* For the mover, in the games that have a result */
} SkPlayed;

typedef void (*SkPageCallback) (gpointer owner, SkPage *page, const GError *error);
typedef void (*SkArrayCallback) (gpointer owner, GArray *array, const GError *error);
typedef void (*SkCareerCallback) (gpointer owner, SkCareer *career, const GError *error);
typedef void (*SkProgressCallback) (gpointer owner, SkProgress *progress, const GError *error);

/* With no @path every query fails. @archive is the one at @path. It is borrowed, and only
 * sk_history_explore () uses it, so it may be NULL. */
SkHistory *sk_history_new (const char *path, SkArchive *archive);
void sk_history_unref (SkHistory *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkHistory, sk_history_unref)

/* Call this when a game has been deleted or restored. The standings are then calculated again. */
void sk_history_invalidate (SkHistory *self);

void sk_history_list (SkHistory *self, const SkQuery *query, SkJob **slot, SkPageCallback callback,
                      gpointer owner);

/* Over every game that one person finished at the window. */
void sk_history_progress (SkHistory *self, SkJob **slot, SkProgressCallback callback,
                          gpointer owner);

/* An array of SkStanding, over the games that match the @size and @steps of @query. Do not change
 * it: equal queries share one array until another game is rated. */
void sk_history_standings (SkHistory *self, const SkQuery *query, SkJob **slot,
                           SkArrayCallback callback, gpointer owner);

/* The same, but it blocks. No other query may be in progress. */
GArray *sk_history_standings_sync (SkHistory *self, const SkQuery *query, GError **error);

/* The career of the query's @player, over the same games. For a player with no rated game, both the
 * career and the error are NULL. */
void sk_history_career (SkHistory *self, const SkQuery *query, SkJob **slot,
                        SkCareerCallback callback, gpointer owner);

/* An array of SkPlayed, the most played first, from the games with @position's size and @steps.
 * Mirror images count too, with their moves turned to fit @position. If @position is symmetrical,
 * equivalent moves count as one. The first call reads every game's moves into memory; pass no
 * @callback to do only that. */
void sk_history_explore (SkHistory *self, const SkPosition *position, SkSteps steps, SkJob **slot,
                         SkArrayCallback callback, gpointer owner);
