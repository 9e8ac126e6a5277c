#include "api/server/http/stream.h"

#include "core/base/alarm.h"

/* Clients take four seconds of silence for a dead connection. */
#define HEARTBEAT (3 * G_TIME_SPAN_SECOND)

/* Streams beat in groups. An idle server wakes once for each, and none holds up a move for long. */
#define STREAMS_A_GROUP 500
#define GROUP_GAP (HEARTBEAT / 20)

static guint open_streams;

typedef struct {
  GBytes *bytes;
  guint64 last_write; /* It is held until the archive has synced this */
} Chunk;

struct SkStream {
  SkRequest *request;
  gsize max_backlog;
  SkRefillFunc refill;
  SkAlarm alarm;
  GTimeSpan phase; /* Of its heartbeat */
  GQueue chunks;
  gsize offset; /* Into the first chunk */
  gsize backlog;
  gboolean cut, ended;
};

static void
chunk_free (gpointer chunk)
{
  g_bytes_unref (((Chunk *) chunk)->bytes);
  g_free (chunk);
}

void
sk_stream_free (SkStream *self)
{
  open_streams--;
  sk_alarm_set (&self->alarm, SK_NEVER);
  g_queue_clear_full (&self->chunks, chunk_free);
  g_free (self);
}

void
sk_stream_cut (SkStream *self)
{
  self->cut = TRUE;
  g_queue_clear_full (&self->chunks, chunk_free);
  sk_request_wake (self->request);
}

void
sk_stream_write (SkStream *self, GBytes *bytes)
{
  gboolean is_behind = self->backlog > self->max_backlog;
  Chunk chunk = { bytes, sk_request_last_write (self->request) };

  g_queue_push_tail (&self->chunks, g_memdup2 (&chunk, sizeof chunk));
  self->backlog += g_bytes_get_size (bytes);
  if (self->cut || is_behind)
    sk_stream_cut (self);
  sk_request_wake (self->request);
}

void
sk_stream_end (SkStream *self)
{
  self->ended = TRUE;
  sk_request_wake (self->request);
}

static void
write_text (SkStream *self, char *text)
{
  sk_stream_write (self, g_bytes_new_take (text, strlen (text)));
}

void
sk_stream_send (SkStream *self, gint64 id, const char *name, GBytes *line)
{
  write_text (self, g_strdup_printf ("id: %" G_GINT64_FORMAT "\nevent: %s\ndata: ", id, name));
  sk_stream_write (self, line);
  sk_stream_write (self, g_bytes_new_static ("\n", 1));
}

void
sk_stream_send_id (SkStream *self, gint64 id)
{
  write_text (self, g_strdup_printf ("id: %" G_GINT64_FORMAT "\n\n", id));
}

static void
beat (gpointer stream)
{
  SkStream *self = stream;
  gint64 now = g_get_monotonic_time ();

  sk_stream_write (self, g_bytes_new_static (": alive\n\n", strlen (": alive\n\n")));
  sk_alarm_set (&self->alarm, now + HEARTBEAT - (now + self->phase) % HEARTBEAT);
}

gssize
sk_stream_read (SkStream *self, char *buffer, gsize size)
{
  gsize filled = 0;
  const Chunk *chunk;

  /* Refill only once a call, so that other connections are served in between. */
  if (self->backlog == 0 && !self->ended && self->refill != NULL)
    self->refill (self->request);
  while (filled < size && (chunk = g_queue_peek_head (&self->chunks)) != NULL &&
         sk_request_await_sync (self->request, chunk->last_write)) {
    gsize length;
    const char *text = g_bytes_get_data (chunk->bytes, &length);
    gsize taken = MIN (size - filled, length - self->offset);

    memcpy (buffer + filled, text + self->offset, taken);
    filled += taken;
    self->offset += taken;
    if (self->offset == length) {
      self->offset = 0;
      chunk_free (g_queue_pop_head (&self->chunks));
    }
  }
  self->backlog -= filled;
  if (self->cut)
    return SK_READ_BROKEN;
  return filled == 0 && self->ended && self->backlog == 0 ? SK_READ_END : (gssize) filled;
}

gboolean
sk_stream_answer_head (SkRequest *request, const char *type)
{
  if (strcmp (request->method, "HEAD") == 0)
    sk_reply (request, 200, type, g_bytes_new (NULL, 0));
  return sk_request_is_answered (request);
}

void
sk_stream_open (SkRequest *request, const char *type, gsize max_backlog, SkRefillFunc refill)
{
  SkStream *self = g_new (SkStream, 1);

  *self = (SkStream){ request, max_backlog, refill, { beat, self } };
  self->phase = (open_streams++ / STREAMS_A_GROUP) * GROUP_GAP;
  request->stream = self;
  if (strcmp (type, SK_EVENTS_TYPE) == 0) {
    request->is_long_lived = TRUE;
    beat (self);
    sk_request_add_header (request, "X-Accel-Buffering", "no"); /* For nginx */
  }
  sk_reply (request, 200, type, NULL);
}
