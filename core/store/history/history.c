#include "core/store/history/history.h"

#include "core/store/archive/game-row.h"
#include "core/store/history/export.h"
#include "core/store/history/own-games.h"
#include "core/store/history/query.h"
#include "core/store/history/standings-cache.h"

/* A thread that answers questions in order. */
typedef struct {
  GThreadPool *worker;
  sqlite3 *database; /* The worker's own, opened for the first question */
} Desk;

struct _SkHistory {
  GObject parent_instance;
  char *path;
  Desk lists, ratings;
  SkOwnGames *own_games;        /* The lists' worker's own */
  GHashTable *standings_caches; /* By their filter; the ratings' worker's own */
  guint asked, stale;           /* Atomic */
};

G_DEFINE_FINAL_TYPE (SkHistory, sk_history, G_TYPE_OBJECT)

typedef struct Question Question;

struct Question {
  gpointer (*answer) (SkHistory *self, const Question *question, GError **error);
  GDestroyNotify free_answer;
  SkQuery query;
  Desk *desk;
  guint serial;
};

static void
question_free (gpointer data)
{
  Question *question = data;

  g_free ((char *) question->query.search);
  g_free ((char *) question->query.player);
  g_free ((char *) question->query.contest);
  g_free (question);
}

static gpointer
answer (SkHistory *self, const Question *question, GError **error)
{
  GError *failure = NULL;
  gpointer found = NULL;

  if (question->desk->database == NULL)
    question->desk->database = sk_database_open_to_read (self->path, &failure);
  if (failure == NULL)
    found = question->answer (self, question, &failure);
  if (failure == NULL)
    return found;
  if (found != NULL)
    question->free_answer (found);
  g_propagate_error (error, failure);
  return NULL;
}

static void
work (gpointer data, gpointer history)
{
  g_autoptr (GTask) task = data;
  const Question *question = g_task_get_task_data (task);
  GError *error = NULL;
  gpointer found = NULL;

  if (!g_cancellable_set_error_if_cancelled (g_task_get_cancellable (task), &error))
    found = answer (history, question, &error);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, found, found ? question->free_answer : NULL);
}

static void
ask (SkHistory *self, Question question, GCancellable *cancellable, GAsyncReadyCallback callback,
     gpointer data)
{
  GTask *task = g_task_new (self, cancellable, callback, data);

  question.query.search =
      question.query.search ? g_utf8_make_valid (question.query.search, -1) : NULL;
  question.query.player =
      question.query.player ? g_utf8_make_valid (question.query.player, -1) : NULL;
  question.query.contest = g_strdup (question.query.contest);
  question.serial = g_atomic_int_add (&self->asked, 1) + 1;
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), question_free);
  g_thread_pool_push (question.desk->worker, task, NULL);
}

static void
summary_clear (gpointer data)
{
  SkSummary *summary = data;

  g_free (summary->id);
  g_free (summary->contest);
  g_free ((char *) summary->seats[SK_WHITE].name);
  g_free ((char *) summary->seats[SK_BLACK].name);
}

void
sk_page_free (SkPage *page)
{
  if (page == NULL)
    return;
  g_array_unref (page->games);
  g_free (page);
}

static gpointer
answer_list (SkHistory *self, const Question *question, GError **error)
{
  g_autofree char *sql = sk_query_sql (&question->query);
  g_autoptr (sqlite3_stmt) row = sk_database_prepare (self->lists.database, sql, error);
  SkPage *page = g_new0 (SkPage, 1);
  gint64 plies_left = question->query.max_plies ? question->query.max_plies : G_MAXINT64;
  gint64 last = 0;
  SkRow game;

  page->games = g_array_new (FALSE, FALSE, sizeof (SkSummary));
  g_array_set_clear_func (page->games, summary_clear);
  while (row != NULL && sk_database_next (row, error) && sk_row_read_summary (row, &game, error)) {
    SkSummary summary = game.summary;

    if ((int) page->games->len == question->query.limit || plies_left <= 0) {
      page->next = last;
      break;
    }
    plies_left -= summary.plies;
    last = question->query.order == SK_ORDER_NEWEST ? game.number : summary.end_order;
    summary.id = g_strdup (summary.id);
    summary.contest = g_strdup (summary.contest);
    for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
      summary.seats[side].name = sk_record_shorten (summary.seats[side].name);
    g_array_append_val (page->games, summary);
  }
  return page;
}

static gpointer
answer_levels (SkHistory *self, const Question *question, GError **error)
{
  g_autoptr (sqlite3_stmt) row = sk_database_prepare (
      self->lists.database,
      "SELECT level, sum(winner IS person), sum(winner IS NULL), sum(winner != person) "
      "FROM (SELECT white_level + black_level AS level, winner, "
      "        iif(white_kind = 'person', 'white', 'black') AS person FROM games "
      "      WHERE 'person' IN (white_kind, black_kind) AND 'computer' IN (white_kind, black_kind) "
      "        AND status = 'over' AND rated AND NOT deleted "
      "        AND ifnull(white_rating + black_rating, 0) = 0) "
      "GROUP BY level ORDER BY level",
      error);
  GArray *levels = g_array_new (FALSE, FALSE, sizeof (SkLevelRecord));

  while (row != NULL && sk_database_next (row, error)) {
    SkLevelRecord record = { sqlite3_column_int (row, 0),
                             { sqlite3_column_int (row, 1), sqlite3_column_int (row, 2),
                               sqlite3_column_int (row, 3) } };

    g_array_append_val (levels, record);
  }
  return levels;
}

static gpointer
answer_progress (SkHistory *self, const Question *question, GError **error)
{
  return sk_own_games_read (self->own_games, self->lists.database, error);
}

/* The ledger for @question, with every game that had ended when it was asked. */
static SkStandingsCache *
standings_cache_for (SkHistory *self, const Question *question, GError **error)
{
  const SkQuery *query = &question->query;
  gpointer filter =
      GUINT_TO_POINTER (query->without_private << 16 | query->size << 8 | query->steps);
  guint asked = g_atomic_int_get (&self->asked);
  SkStandingsCache *cache;

  if (g_atomic_int_compare_and_exchange (&self->stale, TRUE, FALSE))
    g_hash_table_remove_all (self->standings_caches);
  cache = g_hash_table_lookup (self->standings_caches, filter);
  if (cache == NULL) {
    cache = sk_standings_cache_new ();
    g_hash_table_insert (self->standings_caches, filter, cache);
  }
  if (question->serial > cache->serves &&
      sk_standings_cache_update (cache, self->ratings.database, query, error))
    cache->serves = asked;
  return cache;
}

static gpointer
answer_standings (SkHistory *self, const Question *question, GError **error)
{
  return sk_standings_cache_list (standings_cache_for (self, question, error),
                                  question->query.ranking);
}

static gpointer
answer_career (SkHistory *self, const Question *question, GError **error)
{
  return sk_standings_career (standings_cache_for (self, question, error)->standings,
                              question->query.player);
}

void
sk_history_list_async (SkHistory *self, const SkQuery *query, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data)
{
  ask (self, (Question){ answer_list, (GDestroyNotify) sk_page_free, *query, &self->lists },
       cancellable, callback, data);
}

void
sk_history_levels_async (SkHistory *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data)
{
  ask (self, (Question){ answer_levels, (GDestroyNotify) g_array_unref, .desk = &self->lists },
       cancellable, callback, data);
}

void
sk_history_progress_async (SkHistory *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer data)
{
  ask (self, (Question){ answer_progress, (GDestroyNotify) sk_progress_free, .desk = &self->lists },
       cancellable, callback, data);
}

void
sk_history_standings_async (SkHistory *self, const SkQuery *query, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
  ask (self, (Question){ answer_standings, (GDestroyNotify) g_array_unref, *query, &self->ratings },
       cancellable, callback, data);
}

GArray *
sk_history_standings (SkHistory *self, const SkQuery *query, GError **error)
{
  return answer (self,
                 &(Question){ answer_standings, (GDestroyNotify) g_array_unref, *query,
                              &self->ratings, ++self->asked },
                 error);
}

void
sk_history_career_async (SkHistory *self, const SkQuery *query, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  ask (self, (Question){ answer_career, (GDestroyNotify) sk_career_free, *query, &self->ratings },
       cancellable, callback, data);
}

gpointer
sk_history_finish (SkHistory *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

typedef struct {
  GOutputStream *stream;
  SkLanguage language;
} Destination;

static void
destination_free (gpointer data)
{
  g_object_unref (((Destination *) data)->stream);
  g_free (data);
}

static void
export_in_thread (GTask *task, gpointer history, gpointer data, GCancellable *cancellable)
{
  const Destination *to = data;
  GError *error = NULL;
  gssize games =
      sk_export (SK_HISTORY (history)->path, to->stream, to->language, cancellable, &error);

  if (games < 0)
    g_task_return_error (task, error);
  else
    g_task_return_int (task, games);
}

void
sk_history_export_async (SkHistory *self, GOutputStream *stream, SkLanguage language,
                         GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  Destination to = { g_object_ref (stream), language };

  g_task_set_task_data (task, g_memdup2 (&to, sizeof to), destination_free);
  g_task_run_in_thread (task, export_in_thread);
}

gssize
sk_history_export_finish (SkHistory *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_int (G_TASK (result), error);
}

void
sk_history_invalidate (SkHistory *self)
{
  g_atomic_int_set (&self->stale, TRUE);
}

/* Each question holds a reference, so the worker is idle; it may be the thread that runs this. */
static void
desk_clear (Desk *desk)
{
  g_thread_pool_free (desk->worker, FALSE, FALSE);
  sqlite3_close (desk->database);
}

static void
sk_history_finalize (GObject *object)
{
  SkHistory *self = SK_HISTORY (object);

  desk_clear (&self->lists);
  desk_clear (&self->ratings);
  sk_own_games_free (self->own_games);
  g_hash_table_unref (self->standings_caches);
  g_free (self->path);
  G_OBJECT_CLASS (sk_history_parent_class)->finalize (object);
}

static void
sk_history_class_init (SkHistoryClass *class)
{
  G_OBJECT_CLASS (class)->finalize = sk_history_finalize;
}

static void
sk_history_init (SkHistory *self)
{
  self->lists.worker = g_thread_pool_new (work, self, 1, FALSE, NULL);
  self->ratings.worker = g_thread_pool_new (work, self, 1, FALSE, NULL);
  self->own_games = sk_own_games_new ();
  self->standings_caches =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) sk_standings_cache_free);
}

SkHistory *
sk_history_new (const char *path)
{
  SkHistory *self = g_object_new (SK_TYPE_HISTORY, NULL);

  self->path = g_strdup (path);
  return self;
}
