#include "core/table/drivers/thinker.h"

#include <sys/resource.h>
#include <unistd.h>

#define NICENESS 10

typedef struct {
  GThreadPool *pool;
  int idle_threads;
  GQueue waiting;     /* Errands, by round */
  GHashTable *rounds; /* Of each client's last errand, while any wait */
} Lane;

typedef struct {
  Lane *lane;
  const SkWorkFuncs *funcs;
  GTask *task;
  guint round;
} Errand;

static Lane lanes[SK_N_LANES];

static void
errand_free (Errand *errand)
{
  g_object_unref (errand->task);
  g_free (errand);
}

static void
dispatch (Lane *lane)
{
  while (lane->idle_threads > 0 && lane->waiting.length > 0) {
    Errand *errand = g_queue_pop_head (&lane->waiting);

    if (g_task_return_error_if_cancelled (errand->task)) {
      errand_free (errand);
      continue;
    }
    lane->idle_threads--;
    if (errand->funcs->begin != NULL)
      errand->funcs->begin (g_task_get_task_data (errand->task));
    g_thread_pool_push (lane->pool, errand, NULL);
  }
  if (lane->waiting.length == 0)
    g_hash_table_remove_all (lane->rounds);
}

static gboolean
on_errand_done (gpointer data)
{
  Errand *errand = data;

  errand->lane->idle_threads++;
  dispatch (errand->lane);
  g_task_return_pointer (errand->task, g_task_get_task_data (errand->task), NULL);
  errand_free (errand);
  return G_SOURCE_REMOVE;
}

static void
run_errand (gpointer data, gpointer unused)
{
  Errand *errand = data;

  /* On Linux priority belongs to the thread. Failing to lower it does no harm. */
  if (errand->lane >= &lanes[SK_LANE_SLOW])
    setpriority (PRIO_PROCESS, gettid (), NICENESS);
  errand->funcs->think (g_task_get_task_data (errand->task), g_task_get_cancellable (errand->task));
  g_idle_add_full (G_PRIORITY_DEFAULT, on_errand_done, errand, NULL);
}

static Lane *
open_lane (SkLane kind)
{
  Lane *lane = &lanes[kind];

  if (lane->pool == NULL) {
    lane->idle_threads = kind == SK_LANE_SLOW ? MIN ((int) g_get_num_processors (), 16) : 1;
    /* Exclusive, or GLib would lend the slowed threads to other pools. */
    lane->pool = g_thread_pool_new (run_errand, NULL, lane->idle_threads, TRUE, NULL);
    lane->rounds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  }
  return lane;
}

/* A client has one errand in each round. */
static void
enqueue (Lane *lane, const char *client, Errand *errand)
{
  const Errand *first = g_queue_peek_head (&lane->waiting);
  GList *before = lane->waiting.tail;

  errand->round = MAX (first ? first->round : 0,
                       GPOINTER_TO_UINT (g_hash_table_lookup (lane->rounds, client)) + 1);
  g_hash_table_insert (lane->rounds, g_strdup (client), GUINT_TO_POINTER (errand->round));
  while (before != NULL && ((Errand *) before->data)->round > errand->round)
    before = before->prev;
  g_queue_insert_after (&lane->waiting, before, errand);
}

void
sk_thinker_run_async (SkLane lane, const char *client, const SkWorkFuncs *funcs, gpointer work,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  Errand errand = { open_lane (lane), funcs, g_task_new (NULL, cancellable, callback, data) };

  g_task_set_task_data (errand.task, work, funcs->free);
  enqueue (errand.lane, client ? client : "", g_memdup2 (&errand, sizeof errand));
  dispatch (errand.lane);
}

gpointer
sk_thinker_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
