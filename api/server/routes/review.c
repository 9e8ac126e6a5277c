/* Reviews take turns on one thread, so they never crowd out the games, and a long one does not hold
 * up a short one. */
#include "api/json/review.h"
#include "api/server/http/fields.h"
#include "api/server/http/reply-queue.h"
#include "api/server/routes/routes.h"
#include "core/base/catalogue.h"
#include "core/coach/review-text.h"
#include "core/table/drivers/thinker.h"

#define TURN (20 * G_TIME_SPAN_MILLISECOND)

/* It is freed when its last turn has ended. */
typedef struct {
  GQueue *jobs;   /* That it is among; NULL once it is cancelled */
  SkTable *table; /* Likewise */
  SkGame *game;   /* A copy, for the thread */
  SkReviewer *reviewer;
  GCancellable *cancellable;
  gboolean has_more;
  GQueue waiters;
  gboolean is_polled; /* Somebody will come back for it, so it outlasts its waiters */
} Job;

/* A request's state. */
typedef struct {
  SkRequest *request;
  SkSide reader;
  SkLanguage language;
  Job *job;   /* While it waits for one */
  char *text; /* Of the review, once there is one */
} Waiter;

typedef struct {
  SkReview *review;
  SkGame *game;
  SkSide reader;
  SkLanguage language;
} Reply;

static void
reply_free (gpointer reply)
{
  sk_review_free (((Reply *) reply)->review);
  sk_game_free (((Reply *) reply)->game);
  g_free (reply);
}

static char *
print_reply (gpointer data)
{
  const Reply *reply = data;

  return sk_json_to_line (
      sk_json_review (reply->review, reply->game, reply->reader, reply->language));
}

static gboolean ask_for_review (SkRequest *request, const GError *unused);

static void
begin_reply (SkReplyQueue *queue, SkRequest *request)
{
  static const SkPrinter printer = { "application/json", print_reply, reply_free };
  const Waiter *waiter = request->state;
  const SkGame *game = sk_table_game (request->table);
  g_autoptr (SkReview) review = sk_review_from_text (waiter->text, game);
  Reply *reply;

  if (review == NULL) {
    sk_reply_queue_refuse (queue, ask_for_review, NULL);
    return;
  }
  reply = g_new (Reply, 1);
  *reply =
      (Reply){ g_steal_pointer (&review), sk_game_copy (game), waiter->reader, waiter->language };
  sk_reply_queue_print (queue, &printer, reply, NULL);
}

static void
reply_with (Waiter *waiter, const char *text)
{
  g_free (waiter->text);
  waiter->text = g_strdup (text);
  sk_reply_queue_add (waiter->request, begin_reply);
}

/* A review that cannot be stored is still given to those who wait for it. */
static void
deliver (Job *job, const SkReview *review)
{
  g_autofree char *text = sk_review_to_text (review, job->game);
  g_autoptr (GError) error = NULL;

  if (!sk_table_set_review (job->table, text, &error))
    g_debug ("A review was not stored: %s", error->message);
  for (Waiter *waiter; (waiter = g_queue_pop_head (&job->waiters));) {
    waiter->job = NULL;
    reply_with (waiter, text);
  }
}

static void
cancel_job (Job *job)
{
  g_queue_remove (g_steal_pointer (&job->jobs), job);
  g_clear_object (&job->table);
  g_cancellable_cancel (job->cancellable);
}

static void
take_turn (gpointer data, GCancellable *unused)
{
  gint64 end = g_get_monotonic_time () + TURN;
  Job *job = data;

  do
    job->has_more = sk_reviewer_step (job->reviewer);
  while (job->has_more && g_get_monotonic_time () < end);
}

static void queue_turn (Job *job);

static void
on_turn_taken (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SkReview) review = NULL;
  Job *job = data;

  if (sk_thinker_finish (result) != NULL && job->has_more) {
    queue_turn (job);
    return;
  }
  review = sk_reviewer_finish (job->reviewer);
  if (review != NULL) {
    deliver (job, review);
    cancel_job (job);
  }
  g_object_unref (job->cancellable);
  sk_game_free (job->game);
  g_free (job);
}

static void
queue_turn (Job *job)
{
  static const SkWorkFuncs funcs = { take_turn };

  sk_thinker_run_async (SK_LANE_REVIEW, NULL, &funcs, job, job->cancellable, on_turn_taken, job);
}

/* The job for @table, new if need be; NULL if there are too many. */
static Job *
job_for (GQueue *jobs, SkTable *table)
{
  Job *job;

  for (GList *link = jobs->head; link != NULL; link = link->next)
    if (((Job *) link->data)->table == table)
      return link->data;
  if (jobs->length == SK_MAX_REVIEWS)
    return NULL;
  job = g_new (Job, 1);
  *job = (Job){ jobs, g_object_ref (table), sk_game_copy (sk_table_game (table)),
                .cancellable = g_cancellable_new () };
  job->reviewer = sk_reviewer_new (job->game, job->cancellable);
  g_queue_push_tail (jobs, job);
  queue_turn (job);
  return job;
}

static void
waiter_free (gpointer data)
{
  g_autofree Waiter *waiter = data;
  Job *job = waiter->job;

  g_free (waiter->text);
  if (job == NULL)
    return;
  g_queue_remove (&job->waiters, waiter);
  if (!job->is_polled && g_queue_is_empty (&job->waiters))
    cancel_job (job);
}

static void
reply_progress (SkRequest *request, Job *job)
{
  json_object *reply = json_object_new_object ();

  /* A poll beside a wait only asks how far it has come, so hanging up still cancels. */
  job->is_polled |= g_queue_is_empty (&job->waiters);
  sk_json_put_number (reply, "done", sk_reviewer_progress (job->reviewer));
  sk_json_put_number (reply, "total", sk_game_ply (job->game));
  sk_reply_json (request, 202, reply);
}

static gboolean
ask_for_review (SkRequest *request, const GError *unused)
{
  Job *job = job_for (&request->server->reviews, request->table);
  Waiter *waiter = request->state;

  if (job == NULL)
    return sk_refuse_busy (request);
  if (request->patient) {
    waiter->job = job;
    g_queue_push_tail (&job->waiters, waiter);
  } else {
    reply_progress (request, job);
  }
  return TRUE;
}

void
sk_handle_review (SkRequest *request)
{
  SkFields fields = sk_fields_of (request);
  Waiter waiter = { request, sk_fields_choice (fields, "side", "white black", SK_NOBODY),
                    sk_fields_language (fields) };
  const SkGame *game = sk_table_game (request->table);

  request->patient = sk_fields_switch (fields, "wait", TRUE);
  if (!sk_game_is_over (game))
    sk_refuse (request, 409, "not-over", N_ ("Only a finished game can be reviewed."));
  if (sk_game_ply (game) > SK_MAX_REVIEW_PLIES)
    sk_refuse (request, 413, "too-large",
               N_ ("The server reviews games of up to 500 moves a side. Download this one, and "
                   "review it in the Surakarta app."));
  if (sk_request_is_answered (request))
    return;

  request->state = g_memdup2 (&waiter, sizeof waiter);
  request->free_state = waiter_free;
  if (sk_table_review (request->table) != NULL)
    reply_with (request->state, sk_table_review (request->table));
  else
    ask_for_review (request, NULL);
}

void
sk_cancel_reviews (SkServer *server)
{
  while (!g_queue_is_empty (&server->reviews))
    cancel_job (g_queue_peek_head (&server->reviews));
}
