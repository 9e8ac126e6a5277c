/* The one way to answer with something long. Replies are made one at a time, in the order asked,
 * without holding up a move. Requests for the same thing that wait together share the work, which
 * begins after the last of them arrived, so it is never stale. Equal replies share their memory. */
#pragma once

#include "api/server/http/request.h"

/* Of different replies, waiting or being read. */
#define SK_MAX_LONG_REPLIES 256

typedef struct SkReplyQueue SkReplyQueue;

SkReplyQueue *sk_reply_queue_new (void);
void sk_reply_queue_free (SkReplyQueue *self);

/* Called when its turn comes, with one of its requests on loan. It collects what the reply is made
 * from, at once or asynchronously, and then calls sk_reply_queue_print () or _refuse (). */
typedef void (*SkBeginReply) (SkReplyQueue *queue, SkRequest *request);

/* Queues the reply to @request, unless it has been answered. It is shared with the requests that
 * have the same target, language and rights. A full queue refuses it as busy. */
void sk_reply_queue_add (SkRequest *request, SkBeginReply begin);

/* Takes @content. */
typedef void (*SkDeliverReply) (SkRequest *request, GBytes *content);

/* The same, but it is shared among all that give this @key, and with @deliver it is passed to that
 * and not sent. A request whose stream is open may ask for one part after another in this way. */
void sk_reply_queue_add_keyed (SkRequest *request, const char *key, SkBeginReply begin,
                               SkDeliverReply deliver);

/* For a request that is being freed. */
void sk_reply_queue_forget (SkRequest *request);

/* For a job that collects the current reply. It is cancelled when the queue is freed. */
SkJob **sk_reply_queue_slot (SkReplyQueue *self);

typedef char *(*SkPrintFunc) (gpointer input);

typedef struct {
  const char *type;
  SkPrintFunc print; /* Called on another thread, as @free_input may be */
  GDestroyNotify free_input;
  /* Optional, for what only the main thread can read. It does one short step before the printing,
   * and returns whether another is needed. Moves are taken between steps. */
  gboolean (*collect) (gpointer input, GError **error);
} SkReplyFuncs;

/* Takes @input. With a @file_name, the reply is a download. */
void sk_reply_queue_print (SkReplyQueue *self, const SkReplyFuncs *funcs, gpointer input,
                           const char *file_name);

/* Answers each waiting request by calling @refuse with it and @cause. */
void sk_reply_queue_refuse (SkReplyQueue *self,
                            gboolean (*refuse) (SkRequest *request, const GError *cause),
                            const GError *cause);
