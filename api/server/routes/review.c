#include "api/server/routes/review.h"

#include "api/json/review.h"
#include "api/server/http/error-reply.h"
#include "api/server/http/long-poll.h"
#include "api/server/http/reply-queue.h"
#include "api/server/http/request-fields.h"
#include "api/server/http/visitor.h"
#include "api/server/routes/routes.h"
#include "core/base/translate.h"
#include "core/coach/review-storage.h"

#define SLICE (20 * G_TIME_SPAN_MILLISECOND)
#define PLY_BYTES 256 /* More than a stored review takes */

/* A review that is being made. */
typedef struct {
  SkServer *server;
  SkTable *table;
  SkQuota *quota;   /* Of the guest who asked first, or NULL */
  gboolean is_kept; /* The quota had room to store it */
  SkJob *job;
  int plies_done;
  GQueue waiters;     /* Parked requests */
  gboolean is_polled; /* A client will come back for it, so it goes on without waiters */
} Pending;

/* The data of its job. */
typedef struct {
  SkGame *game;
  SkReviewer *reviewer;
} Work;

typedef struct {
  SkSide reader;
  SkLanguage language;
  gboolean wait;
} Options;

typedef struct {
  SkReview *review;
  SkGame *game;
  Options options;
} Reply;

static Options
read_options (SkRequest *request)
{
  SkFields fields = sk_fields_of (request);
  Options options;

  options.reader = sk_fields_choice (fields, "side", "white black", SK_NOBODY);
  options.language = sk_fields_language (fields);
  options.wait = sk_fields_switch (fields, "wait", TRUE);
  return options;
}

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
      sk_json_review (reply->review, reply->game, reply->options.reader, reply->options.language));
}

static gboolean make_review (SkRequest *request, const GError *unused);

/* A stored review is only a cache, so one that cannot be parsed is made again. */
static void
begin_reply (SkReplyQueue *queue, SkRequest *request)
{
  static const SkReplyFuncs funcs = { "application/json", print_reply, reply_free };
  const SkGame *game = sk_table_game (request->table);
  g_autoptr (SkReview) review = sk_review_from_text (request->state, game);
  Reply reply;

  if (review == NULL) {
    sk_reply_queue_refuse (queue, make_review, NULL);
    return;
  }
  reply = (Reply){ g_steal_pointer (&review), sk_game_copy (game), read_options (request) };
  sk_reply_queue_print (queue, &funcs, g_memdup2 (&reply, sizeof reply));
}

static void
queue_reply (SkRequest *request, const char *review_text)
{
  g_free (request->state);
  request->state = g_strdup (review_text);
  request->free_state = g_free;
  sk_reply_queue_add (request, begin_reply);
}

static void
work_free (gpointer data)
{
  g_autofree Work *work = data;

  if (work->reviewer != NULL)
    sk_review_free (sk_reviewer_finish (work->reviewer));
  sk_game_free (work->game);
}

static void
review_a_slice (gpointer data, SkJob *job)
{
  gint64 end = g_get_monotonic_time () + SLICE;
  Work *work = data;

  if (work->reviewer == NULL)
    work->reviewer = sk_reviewer_new (work->game, sk_job_cancellable (job));
  while (sk_reviewer_step (work->reviewer))
    if (g_get_monotonic_time () >= end) {
      sk_job_report (job, &(int){ sk_reviewer_progress (work->reviewer) }, sizeof (int));
      sk_job_yield (job);
      return;
    }
}

static void
on_progress (gpointer pending, gconstpointer plies_done)
{
  ((Pending *) pending)->plies_done = *(const int *) plies_done;
}

static void
pending_free (Pending *pending)
{
  g_queue_remove (&pending->server->reviews, pending);
  sk_job_cancel (&pending->job);
  g_object_unref (pending->table);
  sk_quota_unref (pending->quota);
  g_free (pending);
}

/* The waiters get the review even if it cannot be stored. */
static void
on_done (gpointer owner, gpointer data)
{
  Pending *pending = owner;
  Work *work = data;
  g_autoptr (SkReview) review = sk_reviewer_finish (g_steal_pointer (&work->reviewer));
  g_autofree char *text = sk_review_to_text (review, work->game);
  g_autoptr (GError) error = NULL;

  if (pending->is_kept && !sk_table_set_review (pending->table, text, &error))
    g_debug ("A review was not stored: %s", error->message);
  for (SkRequest *request; (request = g_queue_peek_head (&pending->waiters));) {
    sk_request_unpark (request);
    queue_reply (request, text);
  }
  pending_free (pending);
}

static Pending *
find_pending (SkRequest *request)
{
  for (GList *link = request->server->reviews.head; link != NULL; link = link->next)
    if (((Pending *) link->data)->table == request->table)
      return link->data;
  return NULL;
}

/* Guests have limits of their own, so that they cannot use up those of the key's holders. */
static gboolean
check_room (SkRequest *request)
{
  SkQuota *quota = sk_request_quota (request);
  guint own = 0;

  for (GList *link = request->server->reviews.head; link != NULL; link = link->next)
    own += ((Pending *) link->data)->quota == quota;
  if (quota != NULL && own >= SK_VISITOR_REVIEWS)
    return sk_refuse_too_many (request, "reviews");
  return (quota ? request->server->reviews.length < SK_MAX_GUEST_REVIEWS : own < SK_MAX_REVIEWS) ||
         sk_refuse_busy (request);
}

static Pending *
start_review (SkServer *server, SkTable *table, SkQuota *quota)
{
  static const SkJobFuncs funcs = { review_a_slice, on_done, work_free, .progress = on_progress };
  static SkJobQueue queue = { 1, .low_priority = TRUE };
  Pending *pending = g_new (Pending, 1);
  Work work = { sk_game_copy (sk_table_game (table)) };

  *pending = (Pending){ server, g_object_ref (table), sk_quota_ref (quota) };
  pending->is_kept = sk_quota_spend_on_extras (quota, (gint64) sk_game_ply (work.game) * PLY_BYTES);
  g_queue_push_tail (&server->reviews, pending);
  sk_job_enqueue (&queue, sk_quota_client (quota), &pending->job, &funcs,
                  g_memdup2 (&work, sizeof work), pending);
  return pending;
}

/* A review that is still running is cancelled once no client wants it. */
static void
on_unparked (SkRequest *request)
{
  Pending *pending = find_pending (request);

  g_queue_remove (&pending->waiters, request);
  if (pending->job != NULL && !pending->is_polled && g_queue_is_empty (&pending->waiters))
    pending_free (pending);
}

static void
reply_progress (SkRequest *request, Pending *pending)
{
  json_object *reply = json_object_new_object ();

  /* A client that waits may also poll for the progress, and its hanging up must still cancel. */
  pending->is_polled |= g_queue_is_empty (&pending->waiters);
  sk_json_put_number (reply, "done", pending->plies_done);
  sk_json_put_number (reply, "total", sk_game_ply (sk_table_game (request->table)));
  sk_reply_json (request, 202, reply);
}

static gboolean
make_review (SkRequest *request, const GError *unused)
{
  static const SkParkFuncs until_done = { .unparked = on_unparked };
  Pending *pending = find_pending (request);

  if (pending == NULL && !check_room (request))
    return FALSE;
  if (pending == NULL)
    pending = start_review (request->server, request->table, sk_request_quota (request));
  if (read_options (request).wait) {
    g_queue_push_tail (&pending->waiters, request);
    sk_request_park (request, &until_done, NULL);
  } else if (pending->is_kept || !g_queue_is_empty (&pending->waiters)) {
    reply_progress (request, pending);
  } else {
    /* A review that will not be stored would be gone before the client came back for it. */
    pending_free (pending);
    return sk_refuse_too_many (request, "reviews");
  }
  return TRUE;
}

void
sk_handle_review (SkRequest *request, GError **error)
{
  const SkGame *game = sk_table_game (request->table);

  read_options (request); /* Refuses a bad field */
  if (!sk_game_is_over (game))
    sk_refuse (request, 409, "not-over", N_ ("Only a finished game can be reviewed."));
  if (sk_game_ply (game) > SK_MAX_REVIEW_PLIES)
    sk_refuse (request, 413, "too-large",
               N_ ("The server reviews games of up to 500 moves a side. Download this one, and "
                   "review it in the Surakarta app."));
  if (sk_request_is_answered (request))
    return;
  if (sk_table_review (request->table) != NULL)
    queue_reply (request, sk_table_review (request->table));
  else
    make_review (request, NULL);
}

void
sk_cancel_reviews (SkServer *server)
{
  while (!g_queue_is_empty (&server->reviews))
    pending_free (g_queue_peek_head (&server->reviews));
}
