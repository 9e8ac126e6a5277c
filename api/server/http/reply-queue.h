/* The queue for replies that are long to make. They are made one at a time, in order, without
 * delaying any move. Equal requests that wait together share one reply, which is begun after the
 * last of them arrived and so is never stale. Equal replies share their memory. */
#pragma once

#include "api/server/http/request.h"

/* The limit on different replies that are waiting or being read. */
#define SK_MAX_LONG_REPLIES 256

typedef struct SkReplyQueue SkReplyQueue;

SkReplyQueue *sk_reply_queue_new (void);
void sk_reply_queue_free (SkReplyQueue *self);

/* Called when a reply's turn comes, with one of its requests, which it must not keep. It gathers
 * the reply's input, at once or asynchronously, and then calls sk_reply_queue_print () or
 * sk_reply_queue_refuse (). */
typedef void (*SkBeginReply) (SkReplyQueue *queue, SkRequest *request);

/* Queues the reply to @request, unless it has been answered. It is shared with the requests that
 * have the same target, language and rights. A full queue refuses it as busy. */
void sk_reply_queue_add (SkRequest *request, SkBeginReply begin);

/* Takes @content. */
typedef void (*SkDeliverReply) (SkRequest *request, GBytes *content);

/* The same, but the reply is shared among all requests with this @key. If @deliver is set, it gets
 * the content, which is then not sent. A request with an open stream can queue one part after
 * another in this way. */
void sk_reply_queue_add_keyed (SkRequest *request, const char *key, SkBeginReply begin,
                               SkDeliverReply deliver);

/* For a request that is being freed. */
void sk_reply_queue_forget (SkRequest *request);

/* For a job that collects the current reply. It is cancelled when the queue is freed. */
SkJob **sk_reply_queue_slot (SkReplyQueue *self);

typedef char *(*SkPrintFunc) (gpointer input);
typedef json_object *(*SkToJsonFunc) (gpointer input);

typedef struct {
  const char *type;
  SkPrintFunc print; /* Called on another thread, as @free_input may be */
  GDestroyNotify free_input;
  /* Optional, for input that only the main thread can read. Before the printing, each call does one
   * short step and returns whether another is needed. The main loop runs between steps. */
  gboolean (*collect) (gpointer input, GError **error);
  SkToJsonFunc to_json; /* In place of @print */
} SkReplyFuncs;

/* Makes the current reply from @input, which it takes. */
void sk_reply_queue_print (SkReplyQueue *self, const SkReplyFuncs *funcs, gpointer input);

/* Returns the JSON of the game or contest @id, or NULL to leave it out. */
typedef json_object *(*SkDescribeFunc) (SkServer *server, const char *id);

/* Makes the current reply from @reply, after adding an item to its member @array for each of @ids.
 * It takes @reply and @ids. */
void sk_reply_queue_list (SkServer *server, json_object *reply, json_object *array, GStrv ids,
                          SkDescribeFunc describe);

/* Answers each waiting request by calling @refuse with it and @cause. */
void sk_reply_queue_refuse (SkReplyQueue *self,
                            gboolean (*refuse) (SkRequest *request, const GError *cause),
                            const GError *cause);

/* If there is an @error, refuses each waiting request with it and returns TRUE. */
gboolean sk_reply_queue_fail (SkReplyQueue *self, const GError *error);
