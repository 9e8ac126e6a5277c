/* A reply that is sent in parts: a download, or server-sent events with a heartbeat. */
#pragma once

#include "api/server/http/request.h"

#define SK_EVENTS_TYPE "text/event-stream"

/* How many bytes the reader of each kind of event stream may fall behind. */
#define SK_MAX_BACKLOG_OF_ONE_GAME (1 << 20)
#define SK_MAX_BACKLOG_OF_ALL_GAMES (8 << 20)
#define SK_MAX_BACKLOG_OF_A_CONTEST (32 << 20)

/* Called when the client has had everything. It may send more. */
typedef void (*SkRefillFunc) (SkRequest *request);

/* Answers a HEAD, which gets no stream. Returns whether @request has been answered, in any way. */
gboolean sk_stream_answer_head (SkRequest *request, const char *type);

/* Answers @request, and sets its stream. A client that falls @max_backlog bytes behind is cut off.
 * @refill may be NULL. */
void sk_stream_open (SkRequest *request, const char *type, gsize max_backlog, SkRefillFunc refill);

/* Takes @bytes. */
void sk_stream_write (SkStream *self, GBytes *bytes);

/* Ends the reply once everything written has been sent. */
void sk_stream_end (SkStream *self);

/* Sends an event. It takes @line, which is JSON that any number of streams can share. @id becomes
 * the client's Last-Event-ID. */
void sk_stream_send (SkStream *self, gint64 id, const char *name, GBytes *line);
void sk_stream_send_id (SkStream *self, gint64 id);

/* Breaks off the reply, so that the client must connect again. */
void sk_stream_cut (SkStream *self);

/* The rest is for the connection and the request. */

enum {
  SK_READ_END = -1,
  SK_READ_BROKEN = -2,
};

/* Reads up to @size bytes. Returns how many, 0 if there are none for now, or one of the above. */
gssize sk_stream_read (SkStream *self, char *buffer, gsize size);
void sk_stream_free (SkStream *self);
