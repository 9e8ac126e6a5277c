/* The one way to work off the main thread. A job runs on a worker with data of its own, and its
 * owner gets the progress and the result on the default main context. Everything here is for that
 * context, but for the three functions that take the job itself.
 *
 * The owner keeps a job in a slot: a pointer that is set while the job is waiting or running, and
 * is cleared when it is done or cancelled. Cancelling does not wait, so the worker must never use
 * the owner's memory. */
#pragma once

#include <gio/gio.h>

typedef struct SkJob SkJob;

/* Only @run is required. None but @free is called once the job is cancelled. */
typedef struct {
  void (*run) (gpointer data, SkJob *job); /* On the worker */
  void (*done) (gpointer owner, gpointer data);
  GDestroyNotify free;                           /* Of the data, last of all */
  void (*begin) (gpointer owner, gpointer data); /* Just before each run */
  void (*progress) (gpointer owner, gconstpointer progress);
} SkJobFuncs;

#define SK_THREAD_PER_PROCESSOR 0

/* Limits how many jobs run at once. Make it a static variable, and set the first two fields. */
typedef struct {
  int threads;
  gboolean low_priority;

  GThreadPool *pool;
  int running;
  GQueue waiting;
  GHashTable *rounds; /* Of each client's last job, while any job waits */
} SkJobQueue;

/* Cancels the job in @slot, if any, and starts a new one, which takes @data. With no @slot the job
 * cannot be cancelled, and @owner must outlive it. */
void sk_job_start (SkJob **slot, const SkJobFuncs *funcs, gpointer data, gpointer owner);

/* As sk_job_start (), but the job waits for its turn. Clients take turns, however many jobs each
 * has waiting, and one client's jobs start in order. @client is any name, or NULL. */
void sk_job_enqueue (SkJobQueue *queue, const char *client, SkJob **slot, const SkJobFuncs *funcs,
                     gpointer data, gpointer owner);

/* Does nothing if @slot is empty. */
void sk_job_cancel (SkJob **slot);

/* Blocks until the job in @slot, if any, has run, and then calls its done (). The job must be one
 * from sk_job_start (). This is for writes that must end before the program does. */
void sk_job_wait (SkJob **slot);

GCancellable *sk_job_cancellable (SkJob *job);

/* Sends the owner a copy of @progress, in place of any that it has not had yet. */
void sk_job_report (SkJob *job, gconstpointer progress, gsize size);

/* When run () returns, the job goes to the back of its queue to run again. A long job does this
 * every few milliseconds, so that it does not hold up a short one. */
void sk_job_yield (SkJob *job);
