/* GET /events. Every event holds a whole game, so a client that reconnects needs only the live
 * games and those that ended while it was away. An event's id is therefore an index in the
 * archive's order of endings, up to which all results have been sent. That holds across a restart,
 * and needs no log. */
#include "api/server/http/authorization.h"
#include "api/server/http/error-reply.h"
#include "api/server/http/long-poll.h"
#include "api/server/http/request-fields.h"
#include "api/server/http/stream.h"
#include "api/server/routes/routes.h"
#include "core/base/translate.h"

#define MISSED_A_PAGE 100

/* A value, never NULL, that changes when an event is due. A table also emits "changed" for things
 * that are not in its JSON, such as who is connected, and a clock can stop or start with no new
 * revision. */
static gpointer
state_of (SkTable *table)
{
  return GSIZE_TO_POINTER (1 + sk_table_rev (table) * (SK_NOBODY + 1) +
                           sk_table_clock (table)->running);
}

static void
send_game (SkStream *stream, gint64 id, SkTable *table)
{
  sk_stream_send (stream, id, "game", sk_json_game_line (table));
}

static void
send_if_changed (SkRequest *request)
{
  if (state_of (request->table) != request->state)
    send_game (request->stream, sk_table_rev (request->table), request->table);
  request->state = state_of (request->table);
}

static void
follow_one_game (SkRequest *request)
{
  static const SkParkFuncs until_closed = { send_if_changed };

  sk_stream_open (request, SK_EVENTS_TYPE, SK_MAX_BACKLOG_OF_ONE_GAME, NULL);
  sk_request_park (request, &until_closed, request->table);
  send_if_changed (request);
}

/* A client of every game. The games that it lacks at the start are printed only as it reads. */
typedef struct {
  SkRequest *request;
  SkServer *server;
  GList link;
  gboolean refereed; /* Whether to include those games */
  GPtrArray *live;   /* Yet to be sent */
  gint64 sent;       /* It has had the endings up to this one */
  gint64 arrival;    /* The latest ending when it connected */
  SkPage *missed;    /* Some of the games that ended between those two */
} Follower;

static void
follower_free (gpointer follower)
{
  Follower *self = follower;

  g_queue_unlink (&self->server->followers, &self->link);
  g_ptr_array_unref (self->live);
  g_clear_pointer (&self->missed, sk_page_free);
  g_free (self);
}

/* This must agree with SkQuery's without_refereed. */
static gboolean
is_refereed (SkTable *table)
{
  const SkTerms *terms = sk_table_terms (table);

  return *terms->contest != '\0' || terms->start_within_ms != 0 ||
         sk_table_has_seat (table, SK_SEAT_PROGRAM);
}

static gboolean
wants (const Follower *self, SkTable *table)
{
  return (self->refereed || !is_refereed (table)) &&
         (sk_access_sees_private_games (self->request) || !sk_table_is_private (table));
}

static gint64
id_for (const Follower *self)
{
  return self->sent < self->arrival ? self->sent : self->server->last_ending;
}

static void
on_missed (gpointer follower, SkPage *page, const GError *error)
{
  Follower *self = follower;

  if (page == NULL) {
    sk_stream_cut (self->request->stream);
    return;
  }
  self->missed = page;
  sk_request_wake (self->request);
}

static void
ask_for_missed (Follower *self)
{
  SkQuery query = {
    .order = SK_ORDER_FIRST_ENDED, .unplayed = TRUE, .cursor = self->sent, .limit = MISSED_A_PAGE
  };

  query.without_refereed = !self->refereed;
  query.without_private = !sk_access_sees_private_games (self->request);
  sk_history_list (sk_lobby_history (self->server->lobby), &query, &self->request->job, on_missed,
                   self);
}

static void
send_missed (Follower *self)
{
  GArray *games = self->missed->games;
  const SkSummary *next = games->len > 0 ? &g_array_index (games, SkSummary, 0) : NULL;
  g_autoptr (SkTable) table = NULL;

  if (next != NULL && next->end_order <= self->arrival)
    table = sk_lobby_load (self->server->lobby, next->id, NULL);
  self->sent = next ? next->end_order : self->arrival;
  if (table != NULL)
    send_game (self->request->stream, id_for (self), table);
  else
    sk_stream_send_id (self->request->stream, id_for (self));

  if (games->len > 1)
    g_array_remove_index (games, 0);
  else
    g_clear_pointer (&self->missed, sk_page_free);
}

/* Sends one game that the client lacks. The stream is empty when this is called, so an older
 * revision cannot follow a newer one. */
static void
catch_up (SkRequest *request)
{
  Follower *self = request->state;

  while (self->live->len > 0 && !wants (self, self->live->pdata[0]))
    g_ptr_array_remove_index (self->live, 0);
  if (self->live->len > 0) {
    g_autoptr (SkTable) table = g_ptr_array_steal_index (self->live, 0);

    send_game (self->request->stream, id_for (self), table);
  } else if (self->sent < self->arrival && self->missed != NULL) {
    send_missed (self);
  } else if (self->sent < self->arrival && request->job == NULL) {
    ask_for_missed (self);
  }
}

static void
follow_every_game (SkRequest *request, gboolean refereed)
{
  const char *last_id = request->last_event_id;
  SkServer *server = request->server;
  gint64 sent = G_MAXINT64;
  Follower *self;

  if (last_id && *last_id && !g_ascii_string_to_signed (last_id, 10, 0, G_MAXINT64, &sent, NULL)) {
    sk_refuse (request, 400, "malformed", N_ ("Last-Event-ID must be the id of an event."));
    return;
  }
  server->last_ending = sk_archive_end_order (sk_lobby_archive (server->lobby), NULL);
  self = g_new (Follower, 1);
  *self = (Follower){ request,  server,       { self },
                      refereed, .sent = sent, .arrival = server->last_ending };
  self->live = sk_lobby_live_tables (server->lobby);
  request->state = self;
  request->free_state = follower_free;
  sk_stream_open (request, SK_EVENTS_TYPE, SK_MAX_BACKLOG_OF_ALL_GAMES, catch_up);
  g_queue_push_tail_link (&server->followers, &self->link);
  /* Even a client that is sent no game needs an id to resume from. */
  sk_stream_send_id (self->request->stream, id_for (self));
}

void
sk_broadcast_game (SkServer *server, SkTable *table)
{
  gpointer state = state_of (table);

  if (g_object_get_data (G_OBJECT (table), "broadcast-state") == state)
    return;
  g_object_set_data (G_OBJECT (table), "broadcast-state", state);
  if (server->followers.length == 0)
    return;

  if (sk_table_status (table) == SK_STATUS_OVER)
    server->last_ending = sk_archive_end_order (sk_lobby_archive (server->lobby), NULL);
  for (GList *link = server->followers.head; link != NULL; link = link->next) {
    Follower *follower = link->data;

    if (wants (follower, table))
      send_game (follower->request->stream, id_for (follower), table);
  }
}

void
sk_handle_events (SkRequest *request, GError **error)
{
  gboolean refereed = sk_fields_switch (sk_fields_of (request), "refereed", TRUE);

  if (sk_stream_answer_head (request, SK_EVENTS_TYPE))
    return;
  if (request->table != NULL)
    follow_one_game (request);
  else
    follow_every_game (request, refereed);
}
