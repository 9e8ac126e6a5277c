#include "api/server/http/visitor.h"

#include "api/server/http/error-reply.h"
#include "api/server/http/refusal-log.h"

#define TURN G_TIME_SPAN_MILLISECOND
#define SWEEP_SECONDS 60

struct SkVisitors {
  SkServer *server;
  GHashTable *by_address;
  GQueue busy; /* The visitors that have used up their turn */
  guint turns, sweeps;
  SkRefusalLog *log;
};

static void
visitor_free (gpointer visitor)
{
  sk_quota_unref (((SkVisitor *) visitor)->quota);
  g_free (visitor);
}

static gboolean
is_unused (gpointer address, gpointer data, gpointer unused)
{
  SkVisitor *visitor = data;

  return visitor->connections.length == 0 && visitor->requests.length == 0 &&
         visitor->used < TURN && sk_quota_is_unused (visitor->quota);
}

static gboolean
sweep (gpointer visitors)
{
  SkVisitors *self = visitors;

  sk_contest_registry_put_to_sleep (self->server->contests, SK_IDLE_SECONDS);
  sk_lobby_put_to_sleep (self->server->lobby, SK_IDLE_SECONDS);
  g_hash_table_foreach_remove (self->by_address, is_unused, NULL);
  return G_SOURCE_CONTINUE;
}

SkVisitors *
sk_visitors_new (SkServer *server)
{
  SkVisitors *self = g_new0 (SkVisitors, 1);

  self->server = server;
  self->by_address = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, visitor_free);
  self->sweeps = g_timeout_add_seconds (SWEEP_SECONDS, sweep, self);
  self->log = sk_refusal_log_new ();
  return self;
}

void
sk_visitors_free (SkVisitors *self)
{
  sk_refusal_log_free (self->log);
  g_source_remove (self->sweeps);
  g_clear_handle_id (&self->turns, g_source_remove);
  g_queue_clear (&self->busy);
  g_hash_table_unref (self->by_address);
  g_free (self);
}

SkVisitor *
sk_visitors_find (SkVisitors *self, GInetAddress *address)
{
  g_autofree char *name = sk_address_network (address);
  SkVisitor *visitor = g_hash_table_lookup (self->by_address, name);

  if (visitor == NULL) {
    visitor = g_memdup2 (&(SkVisitor){ self, sk_quota_new (name) }, sizeof *visitor);
    g_hash_table_insert (self->by_address, visitor->quota->address, visitor);
  }
  return visitor;
}

static void
handle (SkVisitor *self, SkRequest *request)
{
  gint64 began = g_get_monotonic_time ();

  if (!sk_request_is_answered (request))
    request->handle (request);
  self->used += g_get_monotonic_time () - began;
}

/* A visitor that has overrun its turn misses as many. Turns cost nothing if nobody else is waiting,
 * so a visitor who is alone has the whole server. */
static gboolean
take_turns (gpointer visitors)
{
  SkVisitors *self = visitors;

  for (guint left = self->busy.length; left > 0; left--) {
    SkVisitor *visitor = g_queue_pop_head (&self->busy);

    for (visitor->used -= TURN; visitor->used < TURN && visitor->waiting.length > 0;) {
      SkRequest *request = g_queue_pop_head (&visitor->waiting);

      handle (visitor, request);
      sk_request_wake (request); /* So that its connection watches it, if it is now parked */
    }
    if (visitor->used >= TURN)
      g_queue_push_tail (&self->busy, visitor);
  }
  if (self->busy.length == 0)
    self->turns = 0;
  return self->busy.length > 0;
}

static gboolean
is_playing (const SkRequest *request)
{
  g_autoptr (SkTable) table = NULL;

  if (request->role == SK_ROLE_BEARER)
    table = sk_lobby_find_token (request->server->lobby, request->credential, NULL);
  return table != NULL && sk_table_status (table) == SK_STATUS_PLAYING;
}

/* A player in a running game is never refused. The visitor's oldest request makes way instead. */
static gboolean
make_room (SkVisitor *self, SkRequest *request)
{
  SkRequest *oldest = g_queue_peek_head (&self->requests);

  if (!is_playing (request))
    return sk_refuse_too_many (request, "requests");
  sk_visitor_note_refusal (self, "requests");
  sk_visitor_forget (oldest);
  sk_request_hang_up (oldest);
  return TRUE;
}

void
sk_visitor_serve (SkRequest *request, void (*func) (SkRequest *request))
{
  SkVisitors *all = request->server->visitors;
  SkVisitor *self = sk_visitors_find (all, request->client);

  request->visitor = self;
  request->handle = func;
  if (self->requests.length >= SK_VISITOR_REQUESTS && !make_room (self, request)) {
    request->visitor = NULL;
    return;
  }
  g_queue_push_tail (&self->requests, request);
  if (self->used >= TURN) {
    g_queue_push_tail (&self->waiting, request);
    return;
  }
  handle (self, request);
  if (self->used < TURN)
    return;
  g_queue_push_tail (&all->busy, self);
  /* The listeners have the same priority, so they are served between any two rounds. */
  if (all->turns == 0)
    all->turns = g_idle_add (take_turns, all);
}

void
sk_visitor_forget (SkRequest *request)
{
  SkVisitor *self = g_steal_pointer (&request->visitor);

  if (self == NULL)
    return;
  g_queue_remove (&self->requests, request);
  g_queue_remove (&self->waiting, request);
}

void
sk_visitor_note_refusal (SkVisitor *self, const char *limit)
{
  sk_refusal_log_add (self->all->log, self->quota->address, limit);
}
