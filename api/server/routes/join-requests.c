#include "api/server/routes/join-requests.h"

#include "api/server/http/error-reply.h"
#include "api/server/http/long-poll.h"
#include "api/server/http/request-fields.h"
#include "api/server/routes/routes.h"
#include "core/base/alarm.h"
#include "core/base/translate.h"

/* How long a client stays in the queue between two long polls. */
#define BETWEEN_POLLS (5 * G_TIME_SPAN_SECOND)

typedef enum {
  WAITING,
  REFUSED,
  GONE,
} State;

typedef struct {
  SkJoinRequests *owner;
  char *name, *token;
  State state;
  SkRequest *request; /* Parked; NULL between long polls */
  SkAlarm next_poll;  /* When the next long poll is overdue */
  SkAlarm expiry;
} JoinRequest;

struct _SkJoinRequests {
  GObject parent_instance;
  SkTable *table;
  GTimeSpan lifetime;
  GQueue queue;
};

G_DEFINE_FINAL_TYPE (SkJoinRequests, sk_join_requests, G_TYPE_OBJECT)

static void
join_request_free (JoinRequest *join)
{
  sk_alarm_set (&join->next_poll, SK_NEVER);
  sk_alarm_set (&join->expiry, SK_NEVER);
  g_free (join->name);
  g_free (join->token);
  g_free (join);
}

static void
on_client_gone (gpointer data)
{
  JoinRequest *join = data;

  if (join->state != WAITING)
    return;
  join->state = GONE;
  g_signal_emit_by_name (join->owner, "changed");
}

static void
on_expired (gpointer data)
{
  JoinRequest *join = data;
  SkJoinRequests *self = join->owner;

  if (join->request != NULL)
    sk_refuse (join->request, 409, "unanswered",
               N_ ("The host has not answered. You can ask again."));
  g_queue_remove (&self->queue, join);
  join_request_free (join);
  g_signal_emit_by_name (self, "changed");
}

static void
on_unparked (SkRequest *request)
{
  JoinRequest *join = request->state;

  join->request = NULL;
  if (sk_request_is_answered (request))
    sk_alarm_set (&join->next_poll, g_get_monotonic_time () + BETWEEN_POLLS);
  else
    on_client_gone (join);
}

static void
park (JoinRequest *join, SkRequest *request)
{
  static const SkParkFuncs long_poll = { NULL, sk_reply_no_content, on_unparked };

  if (join->request != NULL)
    sk_reply_no_content (join->request);
  sk_alarm_set (&join->next_poll, SK_NEVER);
  join->request = request;
  request->state = join;
  sk_request_park (request, &long_poll, NULL);
}

static void
add_join_request (SkJoinRequests *self, SkRequest *request, const char *name, const char *token)
{
  JoinRequest *join = g_new (JoinRequest, 1);

  *join = (JoinRequest){ self, g_strdup (name), g_strdup (token),
                         .next_poll = { on_client_gone, join }, .expiry = { on_expired, join } };
  sk_alarm_set (&join->expiry, g_get_monotonic_time () + self->lifetime);
  g_queue_push_tail (&self->queue, join);
  park (join, request);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "requested", name);
}

static JoinRequest *
find_by_name (SkJoinRequests *self, const char *name)
{
  g_autofree char *wanted = sk_name_key (name);

  for (GList *link = self->queue.head; link; link = link->next) {
    JoinRequest *join = link->data;
    g_autofree char *key = sk_name_key (join->name);

    if (join->state != GONE && g_str_equal (key, wanted))
      return join;
  }
  return NULL;
}

static void
refuse (SkRequest *request)
{
  sk_refuse (request, 403, "not-admitted", N_ ("The host has refused your request."));
}

/* Answers for a game that takes no more requests. A player who was admitted may have missed the
 * reply, and gets the seat again. */
static void
answer_when_closed (SkRequest *request, const char *game, const char *token)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkTable) table = sk_lobby_find_token (request->server->lobby, token, &error);

  if (table != NULL && g_str_equal (sk_table_id (table), game))
    sk_reply_seat (request, 200, table, token);
  else if (sk_play_error_is_storage (error))
    sk_refuse_for (request, error);
  else
    sk_refuse (request, 404, "not-found", N_ ("That game is no longer open to players nearby."));
}

static void
answer_when_open (SkJoinRequests *self, SkRequest *request, const char *name, const char *token,
                  GError **error)
{
  g_autoptr (SkTable) holder = sk_lobby_find_token (request->server->lobby, token, NULL);
  JoinRequest *same_name = find_by_name (self, name);

  if (holder != NULL && holder != self->table)
    sk_refuse (request, 409, "token-in-use",
               N_ ("That token belongs to another seat. Make a new one for each game."));
  else if (same_name != NULL && same_name->state == REFUSED)
    refuse (request);
  else if (same_name != NULL && sk_token_equal (same_name->token, token))
    park (same_name, request);
  else if (same_name != NULL)
    sk_refuse (request, 409, "name-taken",
               N_ ("Somebody of that name is already asking. Choose another."));
  else if (self->queue.length == SK_MAX_JOIN_REQUESTS)
    sk_refuse (request, 503, "busy",
               N_ ("Too many have asked to join. Try again in two minutes, or ask for the link."));
  else if (sk_lobby_admit (request->server->lobby, name, NULL, error))
    add_join_request (self, request, name, token);
}

void
sk_handle_join_request (SkRequest *request, GError **error)
{
  SkJoinRequests *self = request->server->join_requests;
  SkFields fields = sk_fields_of (request);
  const char *name = sk_fields_name (fields, "name");
  const char *game = sk_fields_text (fields, "game");
  const char *token = sk_fields_token (fields, "token");

  sk_fields_require (fields, "game");
  sk_fields_require (fields, "name");
  sk_fields_require (fields, "token");
  if (sk_request_is_answered (request))
    return;
  if (self->table != NULL && g_str_equal (game, sk_table_id (self->table)))
    answer_when_open (self, request, name, token, error);
  else
    answer_when_closed (request, game, token);
}

void
sk_join_requests_close (SkJoinRequests *self)
{
  g_autoptr (SkTable) table = g_steal_pointer (&self->table);
  JoinRequest *join;

  if (table == NULL)
    return;
  g_signal_handlers_disconnect_by_data (table, self);
  while ((join = g_queue_pop_head (&self->queue))) {
    if (join->request != NULL)
      answer_when_closed (join->request, sk_table_id (table), join->token);
    join_request_free (join);
  }
  g_signal_emit_by_name (self, "changed");
}

static void
on_table_changed (SkJoinRequests *self)
{
  if (sk_table_status (self->table) != SK_STATUS_WAITING)
    sk_join_requests_close (self);
}

void
sk_join_requests_open (SkJoinRequests *self, SkTable *table, int lifetime_ms)
{
  g_return_if_fail (sk_table_status (table) == SK_STATUS_WAITING);

  sk_join_requests_close (self);
  self->table = g_object_ref (table);
  self->lifetime = lifetime_ms * G_TIME_SPAN_MILLISECOND;
  g_signal_connect_swapped (table, "changed", G_CALLBACK (on_table_changed), self);
  g_signal_emit_by_name (self, "changed");
}

SkTable *
sk_join_requests_table (SkJoinRequests *self)
{
  return self->table;
}

static JoinRequest *
first_waiting (SkJoinRequests *self)
{
  for (GList *link = self->queue.head; link; link = link->next)
    if (((JoinRequest *) link->data)->state == WAITING)
      return link->data;
  return NULL;
}

const char *
sk_join_requests_first (SkJoinRequests *self)
{
  JoinRequest *join = first_waiting (self);

  return join ? join->name : NULL;
}

int
sk_join_requests_count (SkJoinRequests *self)
{
  int count = 0;

  for (GList *link = self->queue.head; link; link = link->next)
    count += ((JoinRequest *) link->data)->state == WAITING;
  return count;
}

/* Taking the seat closes the queue, which answers every request and frees @join. */
static gboolean
seat (JoinRequest *join, GError **error)
{
  g_autoptr (SkTable) table = g_object_ref (join->owner->table);
  g_autofree char *name = g_strdup (join->name);
  g_autofree char *token = g_strdup (join->token);

  return sk_table_invite (table, token, error) && sk_table_sit (table, name, token, error);
}

gboolean
sk_join_requests_answer (SkJoinRequests *self, gboolean admit, GError **error)
{
  JoinRequest *join = first_waiting (self);

  if (join == NULL)
    return TRUE;
  if (admit)
    return seat (join, error);
  join->state = REFUSED;
  if (join->request != NULL)
    refuse (join->request);
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

static void
sk_join_requests_dispose (GObject *object)
{
  sk_join_requests_close (SK_JOIN_REQUESTS (object));
  G_OBJECT_CLASS (sk_join_requests_parent_class)->dispose (object);
}

static void
sk_join_requests_class_init (SkJoinRequestsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_join_requests_dispose;
  g_signal_new ("changed", SK_TYPE_JOIN_REQUESTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("requested", SK_TYPE_JOIN_REQUESTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sk_join_requests_init (SkJoinRequests *self)
{
}
