#include "api/server/http/reply-queue.h"

#include "api/server/http/authorization.h"
#include "api/server/http/connection.h"
#include "api/server/http/error-reply.h"
#include "api/server/http/visitor.h"

#define SLICE (2 * G_TIME_SPAN_MILLISECOND)

/* Small replies are limited by their number alone, so that large ones cannot crowd them out. */
#define SMALL_REPLY_BYTES (256 << 10)
#define MAX_LARGE_REPLY_BYTES (64 << 20)
#define SOCKET_BYTES (16 << 10)

/* When the queue is full, a client that has been reading for longer than this is disconnected. */
#define TIME_TO_READ (SK_REQUEST_SECONDS * G_TIME_SPAN_SECOND)

/* A reply that has yet to be made. */
typedef struct SkPendingReply {
  SkBeginReply begin;
  char *key;
  GPtrArray *waiters; /* SkRequest */
} SkPendingReply;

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
  const SkReplyFuncs *funcs;
  gpointer input; /* NULL once it has been freed */
  GBytes *content;
} Printing;

struct SkReplyQueue {
  GQueue waiting;
  SkPendingReply *current;
  Printing *collecting;
  guint source; /* For the next turn, or the next step of this one */
  SkJob *job;
  GQueue replies;
  gsize large_bytes;
};

static void
pending_free (gpointer data)
{
  SkPendingReply *pending = data;

  g_ptr_array_unref (pending->waiters);
  g_free (pending->key);
  g_free (pending);
}

static void
printing_free (gpointer data)
{
  Printing *printing = data;

  g_clear_pointer (&printing->input, printing->funcs->free_input);
  g_bytes_unref (printing->content);
  g_free (printing);
}

SkReplyQueue *
sk_reply_queue_new (void)
{
  return g_new0 (SkReplyQueue, 1);
}

void
sk_reply_queue_free (SkReplyQueue *self)
{
  sk_job_cancel (&self->job);
  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->collecting, printing_free);
  g_clear_pointer (&self->current, pending_free);
  g_queue_clear_full (&self->waiting, pending_free);
  g_free (self);
}

SkJob **
sk_reply_queue_slot (SkReplyQueue *self)
{
  return &self->job;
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

/* @request counts as a reader until it frees the bytes that this returns. */
static GBytes *
add_reader (Reply *reply, SkRequest *request)
{
  Reader *reader = g_new (Reader, 1);

  *reader = (Reader){ reply, request, g_get_monotonic_time () };
  reply->readers = g_list_prepend (reply->readers, reader);
  return g_bytes_new_with_free_func (g_bytes_get_data (reply->content, NULL),
                                     g_bytes_get_size (reply->content), reader_free, reader);
}

/* This frees memory before a client that was refused retries. */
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

/* Returns NULL if there is no room. Otherwise the caller must add a reader. */
static Reply *
store_reply (SkReplyQueue *self, GBytes *content)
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

static void schedule_turn (SkReplyQueue *self);

/* Returns the current reply. The caller must answer its waiters and free it. */
static SkPendingReply *
end_turn (SkReplyQueue *self)
{
  SkPendingReply *pending = g_steal_pointer (&self->current);

  for (guint i = 0; i < pending->waiters->len; i++)
    ((SkRequest *) pending->waiters->pdata[i])->queued = NULL;
  schedule_turn (self);
  return pending;
}

static void
take_turn (gpointer queue)
{
  SkReplyQueue *self = queue;

  self->source = 0;
  self->current = g_queue_pop_head (&self->waiting);
  if (self->current->waiters->len > 0)
    self->current->begin (self, self->current->waiters->pdata[0]);
  else
    pending_free (end_turn (self));
}

/* The listeners have the same priority, so they are served between any two turns. */
static void
schedule_turn (SkReplyQueue *self)
{
  if (self->current == NULL && self->source == 0 && self->waiting.length > 0)
    self->source = g_idle_add_once (take_turn, self);
}

static gboolean
matches (const SkPendingReply *pending, const char *key, SkBeginReply begin)
{
  return pending != NULL && pending->begin == begin && strcmp (pending->key, key) == 0;
}

static SkPendingReply *
find_pending (SkReplyQueue *self, const SkRequest *request, const char *key, SkBeginReply begin)
{
  /* A download that is under way may share the current reply, since its request arrived before that
   * was begun. */
  if (sk_request_is_answered (request) && matches (self->current, key, begin))
    return self->current;
  for (GList *link = self->waiting.head; link != NULL; link = link->next)
    if (matches (link->data, key, begin))
      return link->data;
  return NULL;
}

/* One visitor must leave room in the queue for the others. A short reply is not counted once it is
 * made, since the socket takes it at once. */
static gboolean
visitor_has_room (const SkVisitor *visitor)
{
  int count = 0;

  for (GList *link = visitor->requests.head; link != NULL; link = link->next) {
    const SkRequest *request = link->data;

    count += request->queued != NULL ||
             (request->content != NULL && g_bytes_get_size (request->content) > SOCKET_BYTES);
  }
  return count < SK_VISITOR_LONG_REPLIES;
}

void
sk_reply_queue_add_keyed (SkRequest *request, const char *key, SkBeginReply begin,
                          SkDeliverReply deliver)
{
  SkReplyQueue *self = request->server->queue;
  SkPendingReply *pending = find_pending (self, request, key, begin);

  if (pending == NULL && !sk_request_is_answered (request) && request->visitor != NULL &&
      !visitor_has_room (request->visitor)) {
    sk_refuse_too_many (request, "downloads");
    return;
  }
  if (pending == NULL && !sk_request_is_answered (request) &&
      self->waiting.length + self->replies.length >= SK_MAX_LONG_REPLIES) {
    cut_off_slow_readers (self);
    sk_refuse_busy (request);
    return;
  }
  if (pending == NULL) {
    pending = g_new (SkPendingReply, 1);
    *pending = (SkPendingReply){ begin, g_strdup (key), g_ptr_array_new () };
    g_queue_push_tail (&self->waiting, pending);
  }
  g_ptr_array_add (pending->waiters, request);
  request->deliver = deliver;
  request->queued = pending;
  schedule_turn (self);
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
  if (request->queued != NULL)
    g_ptr_array_remove_fast (request->queued->waiters, request);
}

void
sk_reply_queue_refuse (SkReplyQueue *self,
                       gboolean (*refuse) (SkRequest *request, const GError *cause),
                       const GError *cause)
{
  SkPendingReply *pending = end_turn (self);

  for (guint i = 0; i < pending->waiters->len; i++) {
    SkRequest *request = pending->waiters->pdata[i];

    if (sk_request_is_answered (request))
      sk_request_hang_up (request);
    else
      refuse (request, cause);
  }
  pending_free (pending);
}

gboolean
sk_reply_queue_fail (SkReplyQueue *self, const GError *error)
{
  if (error != NULL)
    sk_reply_queue_refuse (self, sk_refuse_for, error);
  return error != NULL;
}

static gboolean
refuse_for_lack_of_room (SkRequest *request, const GError *unused)
{
  return sk_refuse_busy (request);
}

static void
on_printed (gpointer queue, gpointer data)
{
  SkReplyQueue *self = queue;
  const Printing *printing = data;
  Reply *reply = store_reply (self, printing->content);
  g_autoptr (GBytes) hold = NULL;
  SkPendingReply *pending;

  if (reply == NULL) {
    sk_reply_queue_refuse (self, refuse_for_lack_of_room, NULL);
    return;
  }
  hold = add_reader (reply, NULL); /* Frees the reply if no request reads it */
  pending = end_turn (self);
  for (guint i = 0; i < pending->waiters->len; i++) {
    SkRequest *request = pending->waiters->pdata[i];

    if (request->deliver != NULL)
      request->deliver (request, add_reader (reply, request));
    else
      sk_reply (request, 200, printing->funcs->type, add_reader (reply, request));
  }
  pending_free (pending);
}

static void
print (gpointer data, SkJob *unused)
{
  Printing *printing = data;
  const SkReplyFuncs *funcs = printing->funcs;
  char *text = funcs->print ? funcs->print (printing->input)
                            : sk_json_to_line (funcs->to_json (printing->input));

  printing->content = g_bytes_new_take (text, strlen (text));
  /* Freeing a large input is slow too, so it is done on this thread. */
  g_clear_pointer (&printing->input, funcs->free_input);
}

static const SkJobFuncs print_funcs = { print, on_printed, printing_free };

static gboolean
collect_a_slice (gpointer queue)
{
  SkReplyQueue *self = queue;
  Printing *printing = self->collecting;
  gint64 end = g_get_monotonic_time () + SLICE;
  g_autoptr (GError) error = NULL;

  while (printing->funcs->collect (printing->input, &error))
    if (g_get_monotonic_time () > end)
      return G_SOURCE_CONTINUE;
  self->source = 0;
  self->collecting = NULL;
  if (error == NULL) {
    sk_job_start (&self->job, &print_funcs, printing, self);
  } else {
    printing_free (printing);
    sk_reply_queue_refuse (self, sk_refuse_for, error);
  }
  return G_SOURCE_REMOVE;
}

void
sk_reply_queue_print (SkReplyQueue *self, const SkReplyFuncs *funcs, gpointer input)
{
  Printing *printing = g_memdup2 (&(Printing){ funcs, input }, sizeof (Printing));

  if (funcs->collect == NULL) {
    sk_job_start (&self->job, &print_funcs, printing, self);
    return;
  }
  self->collecting = printing;
  self->source = g_idle_add (collect_a_slice, self);
}

typedef struct {
  SkServer *server;
  json_object *reply, *array;
  GStrv ids;
  SkDescribeFunc describe;
  guint next;
} Listing;

static void
listing_free (gpointer listing)
{
  g_strfreev (((Listing *) listing)->ids);
  json_object_put (((Listing *) listing)->reply);
  g_free (listing);
}

static gboolean
collect_item (gpointer listing, GError **error)
{
  Listing *self = listing;
  json_object *item;

  if (self->ids[self->next] == NULL)
    return FALSE;
  item = self->describe (self->server, self->ids[self->next++]);
  if (item != NULL)
    json_object_array_add (self->array, item);
  return TRUE;
}

static char *
print_listing (gpointer listing)
{
  return sk_json_to_line (g_steal_pointer (&((Listing *) listing)->reply));
}

void
sk_reply_queue_list (SkServer *server, json_object *reply, json_object *array, GStrv ids,
                     SkDescribeFunc describe)
{
  static const SkReplyFuncs funcs = { "application/json", print_listing, listing_free,
                                      collect_item };
  Listing listing = { server, reply, array, ids, describe };

  sk_reply_queue_print (server->queue, &funcs, g_memdup2 (&listing, sizeof listing));
}
