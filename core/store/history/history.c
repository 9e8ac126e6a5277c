#include "core/store/history/history.h"

#include "core/store/history/game-search.h"
#include "core/store/history/opening-explorer.h"
#include "core/store/history/own-games.h"

typedef enum {
  LISTS,
  RATINGS,
  EXPLORER,
  N_QUEUES
} Queue;

/* A queue runs one job at a time, so its reader and its cache need no lock. */
static SkJobQueue queues[N_QUEUES] = { { .threads = 1 }, { .threads = 1 }, { .threads = 1 } };

/* Every job holds a reference. */
struct SkHistory {
  char *path;
  SkArchive *archive;
  SkReader readers[N_QUEUES];
  SkOwnGames own_games;         /* For LISTS */
  GHashTable *standings;        /* For RATINGS, by their filter */
  gboolean standings_are_stale; /* Atomic */
  SkMoveCache *move_cache;      /* For EXPLORER; NULL until it is needed */
};

typedef struct Request Request;
typedef void (*Callback) (gpointer owner, gpointer result, const GError *error);

struct Request {
  Queue queue;
  gpointer (*read) (const Request *request, SkReader *reader);
  GDestroyNotify free_result;
  Callback callback;
  SkQuery query;
  SkPosition position; /* With @steps, for the explorer */
  SkSteps steps;

  SkHistory *history;
  gpointer result;
  GError *error;
};

SkHistory *
sk_history_new (const char *path, SkArchive *archive)
{
  SkHistory *self = g_rc_box_new0 (SkHistory);

  self->path = g_strdup (path);
  self->archive = archive;
  for (Queue queue = 0; queue < N_QUEUES; queue++)
    self->readers[queue].path = self->path;
  self->own_games.end_orders = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->standings = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) sk_standings_free);
  return self;
}

static void
history_clear (gpointer data)
{
  SkHistory *self = data;

  for (Queue queue = 0; queue < N_QUEUES; queue++)
    sk_reader_clear (&self->readers[queue]);
  g_array_unref (self->own_games.end_orders);
  g_hash_table_unref (self->standings);
  g_clear_pointer (&self->move_cache, sk_move_cache_free);
  g_free (self->path);
}

void
sk_history_unref (SkHistory *self)
{
  g_rc_box_release_full (self, history_clear);
}

void
sk_history_invalidate (SkHistory *self)
{
  g_atomic_int_set (&self->standings_are_stale, TRUE);
}

static void
request_run (gpointer data, SkJob *job)
{
  Request *request = data;
  SkReader *reader = &request->history->readers[request->queue];

  request->result = request->read (request, reader);
  if (!sk_reader_check (reader, &request->error))
    g_clear_pointer (&request->result, request->free_result);
}

static void
request_done (gpointer owner, gpointer data)
{
  Request *request = data;

  if (request->callback != NULL)
    request->callback (owner, g_steal_pointer (&request->result), request->error);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free ((char *) request->query.search);
  g_free ((char *) request->query.player);
  g_clear_pointer (&request->result, request->free_result);
  g_clear_error (&request->error);
  sk_history_unref (request->history);
  g_free (request);
}

static void
submit (SkHistory *self, Request request, SkJob **slot, gpointer owner)
{
  static const SkJobFuncs funcs = { request_run, request_done, request_free };
  SkQuery *query = &request.query;

  query->search = query->search ? g_utf8_make_valid (query->search, -1) : NULL;
  query->player = query->player ? g_utf8_make_valid (query->player, -1) : NULL;
  request.history = g_rc_box_acquire (self);
  sk_job_enqueue (&queues[request.queue], NULL, slot, &funcs, g_memdup2 (&request, sizeof request),
                  owner);
}

static gpointer
read_page (const Request *request, SkReader *reader)
{
  return sk_query_read_page (&request->query, reader);
}

void
sk_history_list (SkHistory *self, const SkQuery *query, SkJob **slot, SkPageCallback callback,
                 gpointer owner)
{
  Request request = { LISTS, read_page, (GDestroyNotify) sk_page_free, (Callback) callback,
                      *query };

  submit (self, request, slot, owner);
}

static gpointer
read_progress (const Request *request, SkReader *reader)
{
  return sk_own_games_read_progress (&request->history->own_games, reader);
}

void
sk_history_progress (SkHistory *self, SkJob **slot, SkProgressCallback callback, gpointer owner)
{
  Request request = { LISTS, read_progress, (GDestroyNotify) sk_progress_free,
                      (Callback) callback };

  submit (self, request, slot, owner);
}

/* Returns the standings for the query's filter, brought up to date. */
static SkStandings *
update_standings (const Request *request, SkReader *reader)
{
  SkHistory *self = request->history;
  const SkQuery *query = &request->query;
  gpointer filter =
      GUINT_TO_POINTER (query->without_private << 16 | query->size << 8 | query->steps);
  SkStandings *standings;

  if (g_atomic_int_compare_and_exchange (&self->standings_are_stale, TRUE, FALSE))
    g_hash_table_remove_all (self->standings);
  standings = g_hash_table_lookup (self->standings, filter);
  if (standings == NULL) {
    standings = sk_standings_new ();
    g_hash_table_insert (self->standings, filter, standings);
  }
  sk_query_update_standings (query, reader, standings);
  return standings;
}

static gpointer
read_standings (const Request *request, SkReader *reader)
{
  return sk_standings_list (update_standings (request, reader), request->query.ranking);
}

void
sk_history_standings (SkHistory *self, const SkQuery *query, SkJob **slot, SkArrayCallback callback,
                      gpointer owner)
{
  Request request = { RATINGS, read_standings, (GDestroyNotify) g_array_unref, (Callback) callback,
                      *query };

  submit (self, request, slot, owner);
}

GArray *
sk_history_standings_sync (SkHistory *self, const SkQuery *query, GError **error)
{
  SkReader *reader = &self->readers[RATINGS];
  g_autoptr (GArray) list = read_standings (&(Request){ .query = *query, .history = self }, reader);

  return sk_reader_check (reader, error) ? g_steal_pointer (&list) : NULL;
}

static gpointer
read_career (const Request *request, SkReader *reader)
{
  return sk_standings_career (update_standings (request, reader), request->query.player);
}

void
sk_history_career (SkHistory *self, const SkQuery *query, SkJob **slot, SkCareerCallback callback,
                   gpointer owner)
{
  Request request = { RATINGS, read_career, (GDestroyNotify) sk_career_free, (Callback) callback,
                      *query };

  submit (self, request, slot, owner);
}

static gpointer
read_played (const Request *request, SkReader *reader)
{
  sk_move_cache_update (request->history->move_cache, reader);
  return sk_explorer_search (request->history->move_cache, &request->position, request->steps);
}

static void
preload_moves (gpointer data, SkJob *job)
{
  SkHistory *self = data;

  sk_move_cache_preload (self->move_cache, self->path);
}

void
sk_history_explore (SkHistory *self, const SkPosition *position, SkSteps steps, SkJob **slot,
                    SkArrayCallback callback, gpointer owner)
{
  static const SkJobFuncs preload = { preload_moves, .free = (GDestroyNotify) sk_history_unref };
  Request request = { EXPLORER, read_played, (GDestroyNotify) g_array_unref, (Callback) callback };
  GHashTable *changes = sk_archive_take_changes (self->archive);

  if (self->move_cache == NULL) {
    self->move_cache = sk_move_cache_new (sk_archive_last_number (self->archive));
    sk_job_start (NULL, &preload, g_rc_box_acquire (self), NULL);
  } else {
    g_async_queue_push (self->move_cache->changes, changes);
  }
  request.position = *position;
  request.steps = steps;
  submit (self, request, slot, owner);
}
