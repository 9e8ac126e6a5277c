#include "api/server/http/reply-queue.h"

#include "api/server/http/access.h"

#define SLICE (2 * G_TIME_SPAN_MILLISECOND)

/* Small replies are limited by their number alone, so that large ones cannot crowd them out. */
#define SMALL_REPLY_BYTES (256 << 10)
#define MAX_LARGE_REPLY_BYTES (64 << 20)

/* When there is no room, whoever has been reading for longer than this is cut off. */
#define TIME_TO_READ (SK_REQUEST_SECONDS * G_TIME_SPAN_SECOND)

/* A reply that has yet to be made. */
typedef struct SkReplyJob {
  SkBeginReply begin;
  char *key;
  GArray *waiters;
  char *file_name;
} SkReplyJob;

typedef struct {
  SkRequest *request;
  SkDeliverReply deliver;
} Waiter;

/* A reply that has been made, and is being read. */
typedef struct {
  SkReplyQueue *queue;
  GBytes *content;
  GList *readers;
} Reply;

typedef struct {
  Reply *reply;
  SkRequest *request;
  gint64 since;
} Reader;

typedef struct {
  const SkPrinter *printer;
  gpointer input; /* NULL once it has been freed */
} Printing;

struct SkReplyQueue {
  GQueue waiting;
  SkReplyJob *current;
  Printing *collecting;
  guint source; /* For the next turn, or the next step of this one */
  GCancellable *cancellable;
  GQueue replies;
  gsize large_bytes;
};

static void
job_free (gpointer data)
{
  SkReplyJob *job = data;

  g_array_unref (job->waiters);
  g_free (job->file_name);
  g_free (job->key);
  g_free (job);
}

static void
printing_free (gpointer data)
{
  Printing *printing = data;

  g_clear_pointer (&printing->input, printing->printer->free_input);
  g_free (printing);
}

SkReplyQueue *
sk_reply_queue_new (void)
{
  SkReplyQueue *self = g_new0 (SkReplyQueue, 1);

  self->cancellable = g_cancellable_new ();
  return self;
}

void
sk_reply_queue_free (SkReplyQueue *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->collecting, printing_free);
  g_clear_pointer (&self->current, job_free);
  g_queue_clear_full (&self->waiting, job_free);
  g_free (self);
}

GCancellable *
sk_reply_queue_cancellable (SkReplyQueue *self)
{
  return self->cancellable;
}

static gsize
large_size (GBytes *content)
{
  return g_bytes_get_size (content) > SMALL_REPLY_BYTES ? g_bytes_get_size (content) : 0;
}

static void
reader_free (gpointer data)
{
  g_autofree Reader *reader = data;
  Reply *reply = reader->reply;

  reply->readers = g_list_remove (reply->readers, reader);
  if (reply->readers != NULL)
    return;
  g_queue_remove (&reply->queue->replies, reply);
  reply->queue->large_bytes -= large_size (reply->content);
  g_bytes_unref (reply->content);
  g_free (reply);
}

/* @request counts as a reader until it has let go of what this returns. */
static GBytes *
add_reader (Reply *reply, SkRequest *request)
{
  Reader *reader = g_new (Reader, 1);

  *reader = (Reader){ reply, request, g_get_monotonic_time () };
  reply->readers = g_list_prepend (reply->readers, reader);
  return g_bytes_new_with_free_func (g_bytes_get_data (reply->content, NULL),
                                     g_bytes_get_size (reply->content), reader_free, reader);
}

/* Their memory is free by the time that a refused client tries again. */
static void
cut_off_slow_readers (SkReplyQueue *self)
{
  gint64 limit = g_get_monotonic_time () - TIME_TO_READ;

  for (GList *reply = self->replies.head; reply != NULL; reply = reply->next)
    for (GList *link = ((Reply *) reply->data)->readers; link != NULL; link = link->next)
      if (((Reader *) link->data)->since < limit)
        sk_request_hang_up (((Reader *) link->data)->request);
}

static Reply *
find_reply (SkReplyQueue *self, GBytes *content)
{
  for (GList *link = self->replies.head; link != NULL; link = link->next)
    if (g_bytes_equal (((Reply *) link->data)->content, content))
      return link->data;
  return NULL;
}

/* NULL if there is no room for it. It must be given a reader. */
static Reply *
keep_reply (SkReplyQueue *self, GBytes *content)
{
  Reply *reply = find_reply (self, content);
  gsize size = large_size (content);

  if (reply != NULL)
    return reply;
  if (size > 0 && self->large_bytes > 0 && self->large_bytes + size > MAX_LARGE_REPLY_BYTES) {
    cut_off_slow_readers (self);
    return NULL;
  }
  reply = g_new (Reply, 1);
  *reply = (Reply){ self, g_bytes_ref (content) };
  g_queue_push_tail (&self->replies, reply);
  self->large_bytes += size;
  return reply;
}

static Waiter *
waiter_at (SkReplyJob *job, guint index)
{
  return &g_array_index (job->waiters, Waiter, index);
}

static void plan_turn (SkReplyQueue *self);

/* The caller answers the job's waiters, and frees it. */
static SkReplyJob *
end_turn (SkReplyQueue *self)
{
  SkReplyJob *job = g_steal_pointer (&self->current);

  for (guint i = 0; i < job->waiters->len; i++)
    waiter_at (job, i)->request->queued = NULL;
  plan_turn (self);
  return job;
}

static void
take_turn (gpointer queue)
{
  SkReplyQueue *self = queue;

  self->source = 0;
  self->current = g_queue_pop_head (&self->waiting);
  if (self->current->waiters->len > 0)
    self->current->begin (self, waiter_at (self->current, 0)->request);
  else
    job_free (end_turn (self));
}

/* The listeners have the same priority, so they are served between any two turns. */
static void
plan_turn (SkReplyQueue *self)
{
  if (self->current == NULL && self->source == 0 && self->waiting.length > 0)
    self->source = g_idle_add_once (take_turn, self);
}

static gboolean
is_job (const SkReplyJob *job, const char *key, SkBeginReply begin)
{
  return job != NULL && job->begin == begin && strcmp (job->key, key) == 0;
}

static SkReplyJob *
find_job (SkReplyQueue *self, const SkRequest *request, const char *key, SkBeginReply begin)
{
  /* A download that is under way may join the present job, since it asked before that began. */
  if (sk_request_is_answered (request) && is_job (self->current, key, begin))
    return self->current;
  for (GList *link = self->waiting.head; link != NULL; link = link->next)
    if (is_job (link->data, key, begin))
      return link->data;
  return NULL;
}

void
sk_reply_queue_add_keyed (SkRequest *request, const char *key, SkBeginReply begin,
                          SkDeliverReply deliver)
{
  SkReplyQueue *self = request->server->queue;
  SkReplyJob *job = find_job (self, request, key, begin);
  Waiter waiter = { request, deliver };

  if (job == NULL && !sk_request_is_answered (request) &&
      self->waiting.length + self->replies.length >= SK_MAX_LONG_REPLIES) {
    cut_off_slow_readers (self);
    sk_refuse_busy (request);
    return;
  }
  if (job == NULL) {
    job = g_new (SkReplyJob, 1);
    *job = (SkReplyJob){ begin, g_strdup (key), g_array_new (FALSE, FALSE, sizeof (Waiter)) };
    g_queue_push_tail (&self->waiting, job);
  }
  g_array_append_val (job->waiters, waiter);
  request->queued = job;
  plan_turn (self);
}

void
sk_reply_queue_add (SkRequest *request, SkBeginReply begin)
{
  g_autofree char *key = g_strdup_printf (
      "%s/%s?%s %d %d %d", request->path, request->table ? sk_table_id (request->table) : "",
      request->query, request->language, request->side, sk_access_sees_private_games (request));

  if (!sk_request_is_answered (request))
    sk_reply_queue_add_keyed (request, key, begin, NULL);
}

void
sk_reply_queue_forget (SkRequest *request)
{
  SkReplyJob *job = g_steal_pointer (&request->queued);

  for (guint i = 0; job != NULL && i < job->waiters->len; i++)
    if (waiter_at (job, i)->request == request)
      g_array_remove_index_fast (job->waiters, i);
}

void
sk_reply_queue_refuse (SkReplyQueue *self,
                       gboolean (*refuse) (SkRequest *request, const GError *cause),
                       const GError *cause)
{
  SkReplyJob *job = end_turn (self);

  for (guint i = 0; i < job->waiters->len; i++) {
    SkRequest *request = waiter_at (job, i)->request;

    if (sk_request_is_answered (request))
      sk_request_hang_up (request);
    else
      refuse (request, cause);
  }
  job_free (job);
}

static gboolean
refuse_for_lack_of_room (SkRequest *request, const GError *unused)
{
  return sk_refuse_busy (request);
}

static void
deliver (const Waiter *waiter, GBytes *content, const char *type, const char *file_name)
{
  if (waiter->deliver != NULL) {
    waiter->deliver (waiter->request, content);
    return;
  }
  if (file_name != NULL)
    sk_request_name_download (waiter->request, file_name);
  sk_reply (waiter->request, 200, type, content);
}

static void
on_printed (GObject *source, GAsyncResult *result, gpointer queue)
{
  g_autoptr (GBytes) content = g_task_propagate_pointer (G_TASK (result), NULL);
  const Printing *printing = g_task_get_task_data (G_TASK (result));
  g_autoptr (GBytes) hold = NULL;
  SkReplyQueue *self = queue;
  SkReplyJob *job;
  Reply *reply;

  if (content == NULL) /* The queue is gone */
    return;
  reply = keep_reply (self, content);
  if (reply == NULL) {
    sk_reply_queue_refuse (self, refuse_for_lack_of_room, NULL);
    return;
  }
  hold = add_reader (reply, NULL);
  job = end_turn (self);
  for (guint i = 0; i < job->waiters->len; i++)
    deliver (waiter_at (job, i), add_reader (reply, waiter_at (job, i)->request),
             printing->printer->type, job->file_name);
  job_free (job);
}

static void
print (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Printing *printing = data;
  char *text = printing->printer->print (printing->input);

  g_clear_pointer (&printing->input, printing->printer->free_input);
  g_task_return_pointer (task, g_bytes_new_take (text, strlen (text)),
                         (GDestroyNotify) g_bytes_unref);
}

static void
start_printing (SkReplyQueue *self, Printing *printing)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_printed, self);

  g_task_set_task_data (task, printing, printing_free);
  g_task_run_in_thread (task, print);
}

static gboolean
collect_a_slice (gpointer queue)
{
  SkReplyQueue *self = queue;
  Printing *printing = self->collecting;
  gint64 end = g_get_monotonic_time () + SLICE;
  g_autoptr (GError) error = NULL;

  while (printing->printer->collect (printing->input, &error))
    if (g_get_monotonic_time () > end)
      return G_SOURCE_CONTINUE;
  self->source = 0;
  self->collecting = NULL;
  if (error == NULL) {
    start_printing (self, printing);
  } else {
    printing_free (printing);
    sk_reply_queue_refuse (self, sk_refuse_for, error);
  }
  return G_SOURCE_REMOVE;
}

void
sk_reply_queue_print (SkReplyQueue *self, const SkPrinter *printer, gpointer input,
                      const char *file_name)
{
  Printing *printing = g_memdup2 (&(Printing){ printer, input }, sizeof (Printing));

  self->current->file_name = g_strdup (file_name);
  if (printer->collect == NULL) {
    start_printing (self, printing);
    return;
  }
  self->collecting = printing;
  self->source = g_idle_add (collect_a_slice, self);
}
