/* The event stream of a contest and its games. Bots move far faster than a page can draw, so
 * changes are batched, and printed once for all the clients. */
#include "api/json/contest.h"
#include "api/server/http/stream.h"
#include "api/server/routes/contests/common.h"
#include "core/base/alarm.h"

#define INTERVAL (250 * G_TIME_SPAN_MILLISECOND)

/* A director has one of these for as long as it has watchers. */
typedef struct {
  SkDirector *director;
  GQueue watchers;
  gint64 rev; /* The contest's, when it was last sent */
  gboolean contest_changed;
  GBytes *last_sent; /* The last contest event that every watcher got, or NULL */
  GHashTable *changed_tables;
  gint64 sent_at;
  SkAlarm alarm;
} Feed;

typedef struct {
  Feed *feed;
  SkRequest *request; /* It has no stream while it waits for the whole contest */
  gboolean boards;
  gint64 rev;          /* The contest's, when the client connected */
  gboolean has_missed; /* A change was sent while it waited */
} Watcher;

/* Takes @line. */
static void
broadcast (Feed *self, gboolean is_board, GBytes *line)
{
  for (GList *link = self->watchers.head; link != NULL; link = link->next) {
    Watcher *watcher = link->data;

    if (watcher->request->stream == NULL)
      watcher->has_missed |= !is_board;
    else if (watcher->boards || !is_board)
      sk_stream_send (watcher->request->stream, self->rev, is_board ? "game" : "contest",
                      g_bytes_ref (line));
  }
  g_bytes_unref (line);
}

/* A repeat is not sent. Entrants poll for a game every few seconds, which mostly changes
 * nothing. */
static void
send_contest (Feed *self, gint64 after)
{
  g_autoptr (GBytes) previous = self->last_sent;

  self->last_sent = sk_json_to_bytes (sk_json_contest (sk_director_contest (self->director),
                                                       sk_director_now (self->director), after));
  if (previous == NULL || !g_bytes_equal (previous, self->last_sent))
    broadcast (self, FALSE, g_bytes_ref (self->last_sent));
}

static void
send_changes (gpointer feed)
{
  Feed *self = feed;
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
on_contest_changed (Feed *self)
{
  /* The clients of a deleted contest find that out when they connect again. */
  for (GList *link = self->watchers.head; link && sk_director_is_removed (self->director);
       link = link->next)
    sk_request_hang_up (((Watcher *) link->data)->request);
  self->contest_changed = TRUE;
  sk_alarm_set (&self->alarm, self->sent_at + INTERVAL);
}

static void
on_table_changed (Feed *self, SkTable *table)
{
  if (g_hash_table_contains (self->changed_tables, table))
    return;
  g_hash_table_add (self->changed_tables, g_object_ref (table));
  sk_alarm_set (&self->alarm, self->sent_at + INTERVAL);
}

static void
feed_free (gpointer feed)
{
  Feed *self = feed;

  sk_alarm_set (&self->alarm, SK_NEVER);
  g_signal_handlers_disconnect_by_data (self->director, self);
  g_hash_table_unref (self->changed_tables);
  g_bytes_unref (self->last_sent);
  g_free (self);
}

static Feed *
feed_of (SkDirector *director)
{
  Feed *self = g_object_get_data (G_OBJECT (director), "event-feed");

  if (self != NULL)
    return self;
  self = g_new0 (Feed, 1);
  self->director = director;
  self->rev = sk_director_contest (director)->rev;
  self->changed_tables = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  self->sent_at = g_get_monotonic_time ();
  self->alarm = (SkAlarm){ send_changes, self };
  g_signal_connect_swapped (director, "changed", G_CALLBACK (on_contest_changed), self);
  g_signal_connect_swapped (director, "table-changed", G_CALLBACK (on_table_changed), self);
  g_object_set_data_full (G_OBJECT (director), "event-feed", self, feed_free);
  return self;
}

static void
watcher_free (gpointer watcher)
{
  Feed *feed = ((Watcher *) watcher)->feed;

  g_queue_remove (&feed->watchers, watcher);
  g_free (watcher);
  if (g_queue_is_empty (&feed->watchers))
    g_object_set_data (G_OBJECT (feed->director), "event-feed", NULL);
}

static void
open_stream (SkRequest *request, GBytes *contest)
{
  Watcher *watcher = request->state;
  Feed *feed = watcher->feed;
  g_autoptr (GPtrArray) live = sk_director_live_tables (feed->director);

  g_clear_pointer (&feed->last_sent, g_bytes_unref);
  sk_stream_open (request, SK_EVENTS_TYPE, SK_MAX_BACKLOG_OF_A_CONTEST, NULL);
  sk_stream_send (request->stream, feed->rev, "contest", contest);
  for (guint i = 0; watcher->boards && i < live->len; i++)
    sk_stream_send (request->stream, feed->rev, "game", sk_json_game_line (live->pdata[i]));
  /* The changes that it missed are sent to everybody again, which does no harm. */
  if (watcher->has_missed) {
    feed->rev = MIN (feed->rev, watcher->rev);
    on_contest_changed (feed);
  }
}

void
sk_handle_contest_events (SkRequest *request, GError **error)
{
  gboolean boards = sk_fields_switch (sk_fields_of (request), "boards", TRUE);
  Watcher *watcher;

  if (sk_stream_answer_head (request, SK_EVENTS_TYPE))
    return;
  watcher = g_new (Watcher, 1);
  *watcher = (Watcher){ feed_of (request->director), request, boards, request->contest->rev };
  g_queue_push_tail (&watcher->feed->watchers, watcher);
  request->state = watcher;
  request->free_state = watcher_free;
  sk_reply_contest (request, open_stream);
}
