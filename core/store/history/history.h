/* Questions put to an archive, also while another process hosts it. Lists, ratings and exports have
 * threads and read-only connections of their own, so that none waits for another kind.
 * Callbacks come on the caller's main context; errors are SK_PLAY_ERROR or G_IO_ERROR_CANCELLED. */
#pragma once

#include <gio/gio.h>

#include "core/game/error.h"
#include "core/ratings/progress.h"
#include "core/ratings/standings.h"
#include "core/store/archive/game-summary.h"

#define SK_TYPE_HISTORY (sk_history_get_type ())
G_DECLARE_FINAL_TYPE (SkHistory, sk_history, SK, HISTORY, GObject)

typedef enum {
  SK_ORDER_NEWEST,      /* By their start */
  SK_ORDER_LAST_ENDED,  /* Finished games alone */
  SK_ORDER_FIRST_ENDED, /* Likewise; with an end order for a cursor, those that ended since */
} SkOrder;

/* All zeros but @limit asks for the newest games in which somebody has moved. */
typedef struct {
  const char *search;  /* Words, each an id or part of a name, date (2026-12-25) or size (8x8) */
  const char *player;  /* A whole name */
  const char *contest; /* Its id */
  guint statuses;      /* A mask of 1 << SkStatus; 0 for any */
  guint size;          /* 0 for any */
  guint steps;         /* A mask of 1 << SkSteps; 0 for any */
  gboolean unplayed;   /* Also games with a remote seat in which nobody has moved */
  gboolean without_refereed; /* Leaves out those of a contest, a program or a time to start in */
  gboolean without_private;  /* As sk_table_is_private () has it; for standings too */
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

/* How the people at the window have done in rated games against one of the computer's levels. */
typedef struct {
  int level;
  SkTally tally;
} SkLevelRecord;

/* With no @path every question fails. */
SkHistory *sk_history_new (const char *path);

/* Says that games have been deleted or restored, so that ratings must be worked out afresh. */
void sk_history_invalidate (SkHistory *self);

/* An SkPage. */
void sk_history_list_async (SkHistory *self, const SkQuery *query, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);

/* An array of SkLevelRecord for the levels that have been played, the easiest first. */
void sk_history_levels_async (SkHistory *self, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);

/* An SkProgress, from every game that one person finished at the window. */
void sk_history_progress_async (SkHistory *self, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data);

/* An array of SkStanding, over the games that match the @size and @steps of @query. Do not change
 * it: like questions get the very same array until a game is rated, and so do all that wait
 * together. */
void sk_history_standings_async (SkHistory *self, const SkQuery *query, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);

/* The same at once, for a program with no main loop and no question in flight. */
GArray *sk_history_standings (SkHistory *self, const SkQuery *query, GError **error);

/* An SkCareer, likewise, for the query's @player. With no rated game the answer is NULL and no
 * error. */
void sk_history_career_async (SkHistory *self, const SkQuery *query, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);

/* The answer to any of those, which is the caller's. */
gpointer sk_history_finish (SkHistory *self, GAsyncResult *result, GError **error);

/* Runs sk_export () on a thread. */
void sk_history_export_async (SkHistory *self, GOutputStream *stream, SkLanguage language,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer data);
gssize sk_history_export_finish (SkHistory *self, GAsyncResult *result, GError **error);
