/* Those who watch a contest and its boards. Bots move far faster than a page can draw, so what has
 * changed is gathered up, and rendered once for all of them. */
#include "api/json/contest.h"
#include "api/server/http/stream.h"
#include "api/server/routes/contests/common.h"
#include "core/base/alarm.h"

#define INTERVAL (250 * G_TIME_SPAN_MILLISECOND)
#define MAX_BACKLOG (32 << 20)

/* A director has one for as long as anybody watches. */
typedef struct {
  SkDirector *director;
  GQueue watchers;
  gint64 rev; /* The contest's, when it was last sent */
  gboolean contest_changed;
  GBytes *last_sent; /* Of the contest, to every watcher; or NULL */
  GHashTable *changed_tables;
  gint64 sent_at;
  SkAlarm alarm;
} Gallery;

typedef struct {
  Gallery *gallery;
  SkStream *stream; /* NULL while it waits for the whole contest */
  gboolean boards;
  gint64 rev;          /* The contest's, when it came */
  gboolean has_missed; /* A change was sent while it waited */
} Watcher;

/* Takes @line. */
static void
broadcast (Gallery *self, gboolean is_board, GBytes *line)
{
  for (GList *link = self->watchers.head; link != NULL; link = link->next) {
    Watcher *watcher = link->data;

    if (watcher->stream == NULL)
      watcher->has_missed |= !is_board;
    else if (watcher->boards || !is_board)
      sk_stream_send (watcher->stream, self->rev, is_board ? "game" : "contest",
                      g_bytes_ref (line));
  }
  g_bytes_unref (line);
}

/* Entrants ask for a game every few seconds, which mostly changes nothing. */
static void
send_contest (Gallery *self, gint64 after)
{
  g_autoptr (GBytes) previous = self->last_sent;

  self->last_sent = sk_json_to_bytes (sk_json_contest (sk_director_contest (self->director),
                                                       sk_director_now (self->director), after));
  if (previous == NULL || !g_bytes_equal (previous, self->last_sent))
    broadcast (self, FALSE, g_bytes_ref (self->last_sent));
}

static void
send_changes (gpointer gallery)
{
  Gallery *self = gallery;
  gint64 after = self->rev;
  GHashTableIter iterator;
  gpointer table;

  self->rev = sk_director_contest (self->director)->rev;
  if (self->contest_changed || after != self->rev)
    send_contest (self, after);
  g_hash_table_iter_init (&iterator, self->changed_tables);
  while (g_hash_table_iter_next (&iterator, &table, NULL))
    broadcast (self, TRUE, sk_json_game_line (table));
  g_hash_table_remove_all (self->changed_tables);
  self->contest_changed = FALSE;
  self->sent_at = g_get_monotonic_time ();
}

static void
on_contest_changed (Gallery *self)
{
  self->contest_changed = TRUE;
  sk_alarm_set (&self->alarm, self->sent_at + INTERVAL);
}

static void
on_table_changed (Gallery *self, SkTable *table)
{
  if (g_hash_table_contains (self->changed_tables, table))
    return;
  g_hash_table_add (self->changed_tables, g_object_ref (table));
  sk_alarm_set (&self->alarm, self->sent_at + INTERVAL);
}

static void
gallery_free (gpointer gallery)
{
  Gallery *self = gallery;

  sk_alarm_set (&self->alarm, SK_NEVER);
  g_signal_handlers_disconnect_by_data (self->director, self);
  g_hash_table_unref (self->changed_tables);
  g_bytes_unref (self->last_sent);
  g_free (self);
}

static Gallery *
gallery_of (SkDirector *director)
{
  Gallery *self = g_object_get_data (G_OBJECT (director), "gallery");

  if (self != NULL)
    return self;
  self = g_new0 (Gallery, 1);
  self->director = director;
  self->rev = sk_director_contest (director)->rev;
  self->changed_tables = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  self->sent_at = g_get_monotonic_time ();
  self->alarm = (SkAlarm){ send_changes, self };
  g_signal_connect_swapped (director, "changed", G_CALLBACK (on_contest_changed), self);
  g_signal_connect_swapped (director, "table-changed", G_CALLBACK (on_table_changed), self);
  g_object_set_data_full (G_OBJECT (director), "gallery", self, gallery_free);
  return self;
}

static void
watcher_free (gpointer watcher)
{
  Gallery *gallery = ((Watcher *) watcher)->gallery;

  g_queue_remove (&gallery->watchers, watcher);
  g_free (watcher);
  if (g_queue_is_empty (&gallery->watchers))
    g_object_set_data (G_OBJECT (gallery->director), "gallery", NULL);
}

static void
open_stream (SkRequest *request, GBytes *contest)
{
  static const SkStreamKind kind = { MAX_BACKLOG, NULL, watcher_free };
  Watcher *watcher = request->state;
  Gallery *gallery = watcher->gallery;
  g_autoptr (GPtrArray) live = sk_director_live_tables (gallery->director);

  g_clear_pointer (&gallery->last_sent, g_bytes_unref);
  watcher->stream = sk_stream_open (request, &kind, watcher);
  sk_stream_send (watcher->stream, gallery->rev, "contest", contest);
  for (guint i = 0; watcher->boards && i < live->len; i++)
    sk_stream_send (watcher->stream, gallery->rev, "game", sk_json_game_line (live->pdata[i]));
  /* Those changes are sent again, which does the other watchers no harm. */
  if (watcher->has_missed) {
    gallery->rev = MIN (gallery->rev, watcher->rev);
    on_contest_changed (gallery);
  }
}

void
sk_handle_contest_events (SkRequest *request)
{
  SkCaller caller = sk_caller_of (request);
  gboolean boards = sk_fields_switch (sk_fields_of (request), "boards", TRUE);
  Watcher *watcher;

  if (sk_stream_answer_head (request, SK_EVENTS_TYPE))
    return;
  watcher = g_new (Watcher, 1);
  *watcher = (Watcher){ gallery_of (caller.director), NULL, boards, caller.contest->rev };
  g_queue_push_tail (&watcher->gallery->watchers, watcher);
  request->state = watcher;
  request->free_state = watcher_free;
  sk_reply_contest (request, open_stream);
}
