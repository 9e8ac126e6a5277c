#include "core/base/job.h"

#include <sys/resource.h>
#include <unistd.h>

#define MAX_THREADS 16
#define NICENESS 10

struct SkJob {
  const SkJobFuncs *funcs;
  gpointer data, owner;
  SkJob **slot;
  SkJobQueue *queue;
  char *client;
  guint round;
  gboolean is_waiting, yielded;
  GCancellable *cancellable;
  gpointer progress; /* Atomic */
  gboolean has_run;  /* Guarded by the lock */
};

static SkJobQueue unlimited = { G_MAXINT };
static GMutex lock;
static GCond job_has_run;

static void
job_free (SkJob *job)
{
  if (job->funcs->free != NULL)
    job->funcs->free (job->data);
  g_object_unref (job->cancellable);
  g_free (job->client);
  g_free (job);
}

/* A client has one job in each round. */
static void
add_to_queue (SkJob *job)
{
  SkJobQueue *queue = job->queue;
  const SkJob *first = g_queue_peek_head (&queue->waiting);
  guint last_round = GPOINTER_TO_UINT (g_hash_table_lookup (queue->rounds, job->client));
  GList *before = queue->waiting.tail;

  job->is_waiting = TRUE;
  job->round = MAX (first ? first->round : 0, last_round + 1);
  g_hash_table_insert (queue->rounds, g_strdup (job->client), GUINT_TO_POINTER (job->round));
  while (before != NULL && ((SkJob *) before->data)->round > job->round)
    before = before->prev;
  g_queue_insert_after (&queue->waiting, before, job);
}

static void
dispatch (SkJobQueue *queue)
{
  while (queue->running < queue->threads && queue->waiting.length > 0) {
    SkJob *job = g_queue_pop_head (&queue->waiting);

    queue->running++;
    job->is_waiting = job->yielded = job->has_run = FALSE;
    if (job->funcs->begin != NULL)
      job->funcs->begin (job->owner, job->data);
    g_thread_pool_push (queue->pool, job, NULL);
  }
  if (queue->waiting.length == 0)
    g_hash_table_remove_all (queue->rounds);
}

static gboolean
on_job_run (gpointer data)
{
  SkJob *job = data;
  gboolean runs_again = job->yielded && !g_cancellable_is_cancelled (job->cancellable);

  job->queue->running--;
  if (runs_again)
    add_to_queue (job);
  dispatch (job->queue);
  if (runs_again)
    return G_SOURCE_REMOVE;

  if (!g_cancellable_is_cancelled (job->cancellable)) {
    if (job->slot != NULL)
      *job->slot = NULL;
    if (job->funcs->done != NULL)
      job->funcs->done (job->owner, job->data);
  }
  job_free (job);
  return G_SOURCE_REMOVE;
}

static void
run (gpointer data, gpointer unused)
{
  SkJob *job = data;

  /* On Linux priority belongs to the thread. Failing to lower it does no harm. */
  if (job->queue->low_priority)
    setpriority (PRIO_PROCESS, gettid (), NICENESS);
  if (!g_cancellable_is_cancelled (job->cancellable))
    job->funcs->run (job->data, job);

  g_mutex_lock (&lock);
  job->has_run = TRUE;
  g_cond_broadcast (&job_has_run);
  g_mutex_unlock (&lock);
  g_idle_add_full (G_PRIORITY_DEFAULT, on_job_run, job, NULL);
}

static void
open_queue (SkJobQueue *queue)
{
  if (queue->threads == SK_THREAD_PER_PROCESSOR)
    queue->threads = MIN ((int) g_get_num_processors (), MAX_THREADS);
  /* Slowed threads are exclusive, or GLib would lend them to other pools. */
  queue->pool = g_thread_pool_new (run, NULL, queue->threads, queue->low_priority, NULL);
  queue->rounds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

void
sk_job_enqueue (SkJobQueue *queue, const char *client, SkJob **slot, const SkJobFuncs *funcs,
                gpointer data, gpointer owner)
{
  SkJob *job = g_new (SkJob, 1);

  *job = (SkJob){ funcs, data, owner, slot, queue, .cancellable = g_cancellable_new () };
  job->client = g_strdup (client ? client : "");
  if (slot != NULL) {
    sk_job_cancel (slot);
    *slot = job;
  }
  if (queue->pool == NULL)
    open_queue (queue);
  add_to_queue (job);
  dispatch (queue);
}

void
sk_job_start (SkJob **slot, const SkJobFuncs *funcs, gpointer data, gpointer owner)
{
  sk_job_enqueue (&unlimited, NULL, slot, funcs, data, owner);
}

void
sk_job_cancel (SkJob **slot)
{
  SkJob *job = g_steal_pointer (slot);

  if (job == NULL)
    return;
  g_cancellable_cancel (job->cancellable);
  if (job->is_waiting) {
    g_queue_remove (&job->queue->waiting, job);
    job_free (job);
  }
}

void
sk_job_wait (SkJob **slot)
{
  SkJob *job = *slot;

  if (job == NULL)
    return;
  g_return_if_fail (job->queue == &unlimited);

  g_mutex_lock (&lock);
  while (!job->has_run)
    g_cond_wait (&job_has_run, &lock);
  g_mutex_unlock (&lock);
  sk_job_cancel (slot); /* So that on_job_run () only frees it */
  if (job->funcs->done != NULL)
    job->funcs->done (job->owner, job->data);
}

GCancellable *
sk_job_cancellable (SkJob *job)
{
  return job->cancellable;
}

static gboolean
on_progress (gpointer data)
{
  SkJob *job = data;
  g_autofree gpointer progress = g_atomic_pointer_exchange (&job->progress, NULL);

  if (!g_cancellable_is_cancelled (job->cancellable))
    job->funcs->progress (job->owner, progress);
  return G_SOURCE_REMOVE;
}

void
sk_job_report (SkJob *job, gconstpointer progress, gsize size)
{
  g_autofree gpointer unread =
      g_atomic_pointer_exchange (&job->progress, g_memdup2 (progress, size));

  /* Sources of one priority run in order, so this one runs before the job is freed. */
  if (unread == NULL)
    g_idle_add_full (G_PRIORITY_DEFAULT, on_progress, job, NULL);
}

void
sk_job_yield (SkJob *job)
{
  job->yielded = TRUE;
}
