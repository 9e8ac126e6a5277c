#include "api/server/routes/join-requests.h"

#include "api/server/http/fields.h"
#include "api/server/routes/long-poll.h"
#include "api/server/routes/routes.h"
#include "core/base/alarm.h"
#include "core/base/catalogue.h"

/* How long somebody who was told to ask again keeps their place. */
#define BETWEEN_REQUESTS (5 * G_TIME_SPAN_SECOND)

typedef enum {
  WAITING,
  REFUSED,
  GONE,
} State;

typedef struct {
  SkJoinRequests *join_requests;
  char *name, *token;
  State state;
  SkRequest *request; /* Unanswered, or NULL */
  SkAlarm poll, expiry;
} JoinRequest;

struct _SkJoinRequests {
  GObject parent_instance;
  SkTable *table;
  GTimeSpan patience;
  GQueue knocks;
};

G_DEFINE_FINAL_TYPE (SkJoinRequests, sk_join_requests, G_TYPE_OBJECT)

/* Returns the request that was waiting, if any, to be answered. */
static SkRequest *
release (JoinRequest *knock)
{
  sk_alarm_set (&knock->poll, SK_NEVER);
  if (knock->request != NULL)
    knock->request->state = NULL;
  return g_steal_pointer (&knock->request);
}

static void
knock_free (JoinRequest *knock)
{
  sk_alarm_set (&knock->expiry, SK_NEVER);
  g_free (knock->name);
  g_free (knock->token);
  g_free (knock);
}

static void
on_gone (gpointer data)
{
  JoinRequest *knock = data;

  release (knock);
  knock->state = GONE;
  g_signal_emit_by_name (knock->join_requests, "changed");
}

static void
ask_again (JoinRequest *knock)
{
  sk_reply_no_content (release (knock));
  sk_alarm_set (&knock->poll, g_get_monotonic_time () + BETWEEN_REQUESTS);
}

static void
on_poll_over (gpointer knock)
{
  if (((JoinRequest *) knock)->request != NULL)
    ask_again (knock);
  else
    on_gone (knock);
}

static void
on_expired (gpointer data)
{
  JoinRequest *knock = data;
  SkJoinRequests *self = knock->join_requests;
  SkRequest *request = release (knock);

  if (request != NULL)
    sk_refuse (request, 409, "unanswered", N_ ("The host has not answered. You can ask again."));
  g_queue_remove (&self->knocks, knock);
  knock_free (knock);
  g_signal_emit_by_name (self, "changed");
}

static void
attend (JoinRequest *knock, SkRequest *request)
{
  if (knock->request != NULL)
    ask_again (knock);
  knock->request = request;
  request->state = knock;
  request->free_state = on_gone;
  request->patient = TRUE;
  sk_alarm_set (&knock->poll, g_get_monotonic_time () + SK_WAIT_SECONDS * G_TIME_SPAN_SECOND);
}

static void
add_knock (SkJoinRequests *self, SkRequest *request, const char *name, const char *token)
{
  JoinRequest *knock = g_new (JoinRequest, 1);

  *knock = (JoinRequest){ self, g_strdup (name), g_strdup (token), .poll = { on_poll_over, knock },
                          .expiry = { on_expired, knock } };
  sk_alarm_set (&knock->expiry, g_get_monotonic_time () + self->patience);
  g_queue_push_tail (&self->knocks, knock);
  attend (knock, request);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "knocked", name);
}

static JoinRequest *
find_namesake (SkJoinRequests *self, const char *name)
{
  g_autofree char *wanted = sk_name_key (name);

  for (GList *link = self->knocks.head; link; link = link->next) {
    JoinRequest *knock = link->data;
    g_autofree char *key = sk_name_key (knock->name);

    if (knock->state != GONE && g_str_equal (key, wanted))
      return knock;
  }
  return NULL;
}

static void
refuse (SkRequest *request)
{
  sk_refuse (request, 403, "not-admitted", N_ ("The host has refused your request."));
}

/* For a game to which the door is not open. Whoever was admitted may have missed the reply. */
static void
answer_from_outside (SkRequest *request, const char *game, const char *token)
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
consider (SkJoinRequests *self, SkRequest *request, const char *name, const char *token)
{
  g_autoptr (SkTable) holder = sk_lobby_find_token (request->server->lobby, token, NULL);
  g_autoptr (GError) error = NULL;
  JoinRequest *namesake = find_namesake (self, name);

  if (holder != NULL && holder != self->table)
    sk_refuse (request, 409, "token-in-use",
               N_ ("That token belongs to another seat. Make a new one for each game."));
  else if (namesake != NULL && namesake->state == REFUSED)
    refuse (request);
  else if (namesake != NULL && sk_token_equal (namesake->token, token))
    attend (namesake, request);
  else if (namesake != NULL)
    sk_refuse (request, 409, "name-taken",
               N_ ("Somebody of that name is already asking. Choose another."));
  else if (self->knocks.length == SK_MAX_JOIN_REQUESTS)
    sk_refuse (request, 503, "busy",
               N_ ("Too many have asked to join. Try again in two minutes, or ask for the link."));
  else if (!sk_lobby_admit (request->server->lobby, name, NULL, &error))
    sk_refuse_for (request, error);
  else
    add_knock (self, request, name, token);
}

void
sk_handle_join_request (SkRequest *request)
{
  SkJoinRequests *self = request->server->join_requests;
  SkFields fields = sk_fields_of (request);
  g_autofree char *name = sk_fields_name (fields, "name");
  const char *game = sk_fields_text (fields, "game");
  const char *token = sk_fields_token (fields, "token");

  sk_fields_require (fields, "game");
  sk_fields_require (fields, "name");
  sk_fields_require (fields, "token");
  if (sk_request_is_answered (request))
    return;
  if (self->table != NULL && g_str_equal (game, sk_table_id (self->table)))
    consider (self, request, name, token);
  else
    answer_from_outside (request, game, token);
}

void
sk_join_requests_close (SkJoinRequests *self)
{
  g_autoptr (SkTable) table = g_steal_pointer (&self->table);
  JoinRequest *knock;

  if (table == NULL)
    return;
  g_signal_handlers_disconnect_by_data (table, self);
  while ((knock = g_queue_pop_head (&self->knocks))) {
    SkRequest *request = release (knock);

    if (request != NULL)
      answer_from_outside (request, sk_table_id (table), knock->token);
    knock_free (knock);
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
sk_join_requests_open (SkJoinRequests *self, SkTable *table, int patience_ms)
{
  g_return_if_fail (sk_table_status (table) == SK_STATUS_WAITING);

  sk_join_requests_close (self);
  self->table = g_object_ref (table);
  self->patience = patience_ms * G_TIME_SPAN_MILLISECOND;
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
  for (GList *link = self->knocks.head; link; link = link->next)
    if (((JoinRequest *) link->data)->state == WAITING)
      return link->data;
  return NULL;
}

const char *
sk_join_requests_first (SkJoinRequests *self)
{
  JoinRequest *knock = first_waiting (self);

  return knock ? knock->name : NULL;
}

int
sk_join_requests_count (SkJoinRequests *self)
{
  int count = 0;

  for (GList *link = self->knocks.head; link; link = link->next)
    count += ((JoinRequest *) link->data)->state == WAITING;
  return count;
}

/* Sitting down closes the door, which frees @knock and gives everybody their answer. */
static gboolean
seat (JoinRequest *knock, GError **error)
{
  g_autoptr (SkTable) table = g_object_ref (knock->join_requests->table);
  g_autofree char *name = g_strdup (knock->name);
  g_autofree char *token = g_strdup (knock->token);

  return sk_table_invite (table, token, error) && sk_table_sit (table, name, token, error);
}

gboolean
sk_join_requests_answer (SkJoinRequests *self, gboolean admit, GError **error)
{
  JoinRequest *knock = first_waiting (self);
  SkRequest *request;

  if (knock == NULL)
    return TRUE;
  if (admit)
    return seat (knock, error);
  knock->state = REFUSED;
  request = release (knock);
  if (request != NULL)
    refuse (request);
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
  g_signal_new ("knocked", SK_TYPE_JOIN_REQUESTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sk_join_requests_init (SkJoinRequests *self)
{
}
