#include "api/client/game-sync.h"

#include "api/client/parse-reply.h"
#include "api/json/parse-game.h"
#include "core/base/printable.h"
#include "core/base/translate.h"
#include "core/rules/notation/notation.h"

#define MAX_REASON 200 /* Characters */

struct SkGameSync {
  SkLink link;
  SkTable *table;
  SkSide side;
  const SkGameSyncFuncs *funcs;
  gpointer data;

  SkRetryingRequest *events; /* NULL once the host no longer has the game */
  gboolean is_connected;     /* An event has arrived since the stream last connected */
  SkGameState *state;        /* The host's latest, which the table gets once the queue is empty */
  gboolean shown;            /* The table has that state */

  GQueue queue;               /* Of SkPendingAction, which own their "why" */
  SkRetryingRequest *sending; /* The request for the first of them */
};

static void on_action_reply (gpointer sync, const SkReply *reply);
static void on_event (gpointer sync, const SkReply *reply);

static void
pending_free (gpointer pending)
{
  g_free ((char *) ((SkPendingAction *) pending)->action.why);
  g_free (pending);
}

static json_object *
body_of (const SkPendingAction *pending)
{
  const SkAction *action = &pending->action;
  json_object *body = json_object_new_object ();

  if (action->kind == SK_ACTION_MOVE) {
    g_autofree char *move = g_strconcat (sk_point_name (action->move.from).text, "-",
                                         sk_point_name (action->move.to).text, NULL);

    sk_json_put_text (body, "move", move);
  }
  if (action->kind == SK_ACTION_ANSWER_COUNT || action->kind == SK_ACTION_REMATCH)
    sk_json_put_flag (body, "accept", action->accept);
  /* The ply stops the host from applying an action twice, or to a position the player never saw. */
  if (action->kind < SK_ACTION_GIVE_UP || pending->aborts)
    sk_json_put_number (body, "ply", pending->ply);
  if (action->kind == SK_ACTION_GIVE_UP && action->why != NULL) {
    sk_json_put_text (body, "reason", action->why);
    sk_json_put_flag (body, "forfeit", TRUE);
  }
  return body;
}

/* Offers and their answers are not safe to retry blindly: a retry of an offer that was declined
 * meanwhile would be a new offer. */
static gboolean
is_negotiation (const SkPendingAction *pending)
{
  return pending->action.kind != SK_ACTION_MOVE && pending->action.kind != SK_ACTION_GIVE_UP;
}

static void
send_first (SkGameSync *self)
{
  static const char *const paths[] = {
    [SK_ACTION_MOVE] = "/games/*/moves",         [SK_ACTION_OFFER_COUNT] = "/games/*/count",
    [SK_ACTION_ANSWER_COUNT] = "/games/*/count", [SK_ACTION_GIVE_UP] = "/games/*/resign",
    [SK_ACTION_REMATCH] = "/games/*/rematch",
  };
  SkPendingAction *pending = g_queue_peek_head (&self->queue);

  if (pending == NULL || self->sending != NULL || (is_negotiation (pending) && !self->is_connected))
    return;
  if (pending->rev < 0 && self->state != NULL)
    pending->rev = (int) CLAMP (self->state->rev, 0, G_MAXINT);
  self->sending =
      sk_retrying_request_new (&self->link, SK_RETRYING_PROMPT, paths[pending->action.kind],
                               body_of (pending), on_action_reply, self);
}

static void
enqueue (SkGameSync *self, const SkPendingAction *pending)
{
  g_queue_push_tail (&self->queue, g_memdup2 (pending, sizeof *pending));
  self->shown = FALSE;
  send_first (self);
}

/* The table stores an ordinary move. */
static gboolean
is_on_table (const SkAction *action)
{
  return action->kind == SK_ACTION_MOVE && !action->is_held;
}

void
sk_game_sync_send (SkGameSync *self, const SkAction *action)
{
  SkPendingAction pending = { *action, .ply = sk_game_ply (sk_table_game (self->table)),
                              .rev = -1 };

  if (action->why != NULL)
    pending.action.why = sk_printable_line (action->why, MAX_REASON);
  else if (action->kind == SK_ACTION_GIVE_UP)
    pending.aborts =
        sk_table_foresee (self->table, SK_ENDING_RESIGNED, self->side).reason == SK_ENDING_ABORTED;
  enqueue (self, &pending);
  if (!is_on_table (action))
    self->funcs->queued (self->data);
}

void
sk_game_sync_list_pending (const SkGameSync *self, GArray *list)
{
  for (const GList *link = self->queue.head; link != NULL; link = link->next) {
    SkPendingAction pending = *(SkPendingAction *) link->data;

    pending.action.why = NULL;
    if (!is_on_table (&pending.action))
      g_array_append_val (list, pending);
  }
}

gboolean
sk_game_sync_is_idle (const SkGameSync *self)
{
  return self->queue.length == 0;
}

static void
drop_first (SkGameSync *self)
{
  g_clear_pointer (&self->sending, sk_retrying_request_free);
  pending_free (g_queue_pop_head (&self->queue));
}

/* Returns whether @state shows that the action is done or no longer applies. An event may arrive
 * before the reply to the action, and that reply may be lost. */
static gboolean
is_obsolete (const SkPendingAction *pending, const SkGameState *state)
{
  /* The action takes one revision, and the other side's response another. */
  if (is_negotiation (pending) && pending->rev >= 0 && state->rev >= (gint64) pending->rev + 2)
    return TRUE;
  return pending->action.kind != SK_ACTION_REMATCH &&
         (sk_game_is_over (state->game) ||
          (pending->action.kind != SK_ACTION_GIVE_UP && pending->ply < sk_game_ply (state->game)));
}

/* The player gave up during an outage, and the host has not heard of it or has played on. */
static gboolean
owes_resignation (const SkGameSync *self)
{
  SkResult result = sk_game_result (sk_table_game (self->table));
  gboolean gave_up = result.reason == SK_ENDING_RESIGNED
                         ? sk_side_other (result.winner) == self->side
                         : result.reason == SK_ENDING_ABORTED && self->side != SK_NOBODY;

  return gave_up && !sk_game_is_over (self->state->game);
}

/* Brings the queue and the table up to date with the latest state. */
static void
reconcile (SkGameSync *self)
{
  while (!sk_game_sync_is_idle (self) && is_obsolete (self->queue.head->data, self->state))
    drop_first (self);
  if (sk_game_sync_is_idle (self) && owes_resignation (self))
    enqueue (self, &(SkPendingAction){ { SK_ACTION_GIVE_UP }, .rev = -1 });
  /* The side that offered the rematch gets its new seat by repeating the request. */
  if (sk_game_sync_is_idle (self) && self->state->rematch.agreed && self->side != SK_NOBODY)
    sk_game_sync_send (self, &(SkAction){ SK_ACTION_REMATCH, .accept = TRUE });
  send_first (self);
  if (sk_game_sync_is_idle (self) && !self->shown) {
    self->shown = TRUE;
    sk_table_reflect (self->table, self->state);
  }
  self->funcs->changed (self->data, NULL);
}

/* The host has deleted the game or given the seat a new link, so the game is called off here. */
static void
stop_following (SkGameSync *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->events, sk_retrying_request_free);
  while (!sk_game_sync_is_idle (self))
    drop_first (self);
  sk_table_set_relay (self->table, NULL, NULL);
  sk_table_referee (self->table, SK_ENDING_ABORTED, SK_NOBODY, NULL);
  sk_table_decline_rematch (self->table, NULL);
  sk_client_fail (&error, SK_CLIENT_ERROR_REFUSED,
                  N_ ("The host at %s has deleted this game, or withdrawn its link."),
                  self->link.origin);
  sk_table_lose_host (self->table, error->message);
  self->funcs->refused (self->data, error);
}

static void
report_error (SkGameSync *self, const GError *error)
{
  const SkPendingAction *pending = g_queue_peek_head (&self->queue);
  const char *next_step = pending != NULL && pending->action.kind == SK_ACTION_MOVE
                              ? N_ ("Your move will be sent once the host answers.")
                              : N_ ("Trying again…");
  g_autofree char *sentence =
      g_strjoin (" ", error->message, sk_translate (sk_language_current (), next_step), NULL);

  self->shown = FALSE;
  sk_table_lose_host (self->table, sentence);
  self->funcs->changed (self->data, error);
}

static gboolean
is_same_game (const SkGameSync *self, const SkGameState *state)
{
  const SkGame *game = sk_table_game (self->table);

  return strcmp (state->id.text, self->link.id.text) == 0 &&
         sk_rules_equal (sk_game_rules (state->game), sk_game_rules (game)) &&
         sk_position_equal (sk_game_position_at (state->game, 0), sk_game_position_at (game, 0));
}

/* Replies and events use separate connections, so a state may be older than the last one. The first
 * event of a stream is @current whatever its revision, since a host that lost power may have lost
 * revisions. */
static gboolean
update_state (SkGameSync *self, json_object *json, gboolean current)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkGameState) state = sk_reply_parse_game (json, &error);

  if (state != NULL && !is_same_game (self, state))
    sk_client_fail (&error, SK_CLIENT_ERROR_UNTRUSTED, N_ ("The host sent another game."), NULL);
  if (error != NULL) {
    report_error (self, error);
    return FALSE;
  }
  if (current || self->state == NULL || state->rev > self->state->rev ||
      (state->rev == self->state->rev && state->clock.running != self->state->clock.running)) {
    sk_game_state_free (self->state);
    self->state = g_steal_pointer (&state);
    self->shown = FALSE;
  }
  return TRUE;
}

static void
reconnect_events (SkGameSync *self)
{
  g_clear_pointer (&self->events, sk_retrying_request_free);
  self->is_connected = FALSE;
  self->events = sk_retrying_request_new (&self->link, SK_RETRYING_EVENTS, "/events?game=*", NULL,
                                          on_event, self);
}

/* The request in flight is probably on a dead connection. An offer waits for a new stream, which
 * shows whether it has arrived. */
static void
resend (SkGameSync *self)
{
  if (is_negotiation (g_queue_peek_head (&self->queue)))
    g_clear_pointer (&self->sending, sk_retrying_request_free);
  else
    sk_retrying_request_resend (self->sending);
}

static void
on_event (gpointer sync, const SkReply *reply)
{
  SkGameSync *self = sync;

  if (reply->timed_out && self->sending != NULL)
    resend (self);
  if (sk_reply_is_gone (reply)) {
    stop_following (self);
  } else if (reply->error != NULL) {
    self->is_connected = FALSE;
    report_error (self, reply->error);
  } else if (reply->json != NULL &&
             update_state (self, reply->json, !self->is_connected && !self->shown)) {
    /* A deleted game is first called off, and only a new request shows that it is gone. */
    if (self->is_connected && sk_game_result (self->state->game).reason == SK_ENDING_ABORTED)
      reconnect_events (self);
    else
      self->is_connected = TRUE;
    reconcile (self);
  }
}

static void
on_action_reply (gpointer sync, const SkReply *reply)
{
  SkGameSync *self = sync;
  const SkPendingAction *pending = g_queue_peek_head (&self->queue);
  gboolean is_rematch = pending->action.kind == SK_ACTION_REMATCH;

  if (is_rematch && reply->status == 201 && !reply->error) {
    self->funcs->rematch (self->data, reply->json);
  } else if (is_rematch && reply->status == 429 && !self->state->rematch.agreed) {
    drop_first (self);
    reconcile (self);
    self->funcs->refused (
        self->data, &(GError){ SK_CLIENT_ERROR, SK_CLIENT_ERROR_REFUSED, reply->error->message });
  } else if (sk_reply_is_gone (reply)) {
    stop_following (self);
  } else if (reply->error != NULL && reply->status != 409 && reply->status != 422) {
    if (reply->timed_out) {
      resend (self);
      reconnect_events (self);
    }
    report_error (self, reply->error);
  } else if (update_state (self, reply->error ? sk_json_member (reply->json, "game") : reply->json,
                           FALSE)) {
    drop_first (self);
    reconcile (self);
  }
}

/* Sending the last move again is safe, because the host ignores a move that it already has. */
void
sk_game_sync_resume (SkGameSync *self, const GArray *pending)
{
  const SkGame *game = sk_table_game (self->table);
  int last = sk_game_ply (game) - 1;
  guint i = 0;

  for (; i < pending->len && g_array_index (pending, SkPendingAction, i).ply <= last; i++)
    enqueue (self, &g_array_index (pending, SkPendingAction, i));
  if (last >= 0 && !sk_game_is_over (game) && sk_game_position_at (game, last)->turn == self->side)
    enqueue (self,
             &(SkPendingAction){ { SK_ACTION_MOVE, sk_game_move_at (game, last) }, .ply = last });
  for (; i < pending->len; i++)
    enqueue (self, &g_array_index (pending, SkPendingAction, i));
}

SkGameSync *
sk_game_sync_new (const SkLink *link, SkTable *table, SkSide side, SkGameState *state,
                  const SkGameSyncFuncs *funcs, gpointer data)
{
  SkGameSync *self = g_new (SkGameSync, 1);

  *self = (SkGameSync){ *link, g_object_ref (table), side, funcs, data, .state = state };
  sk_table_set_relay (table, (SkRelayFunc) sk_game_sync_send, self);
  reconnect_events (self);
  self->shown = state != NULL;
  if (state != NULL)
    sk_table_reflect (table, state);
  return self;
}

void
sk_game_sync_free (SkGameSync *self)
{
  sk_table_set_relay (self->table, NULL, NULL);
  g_object_unref (self->table);
  g_clear_pointer (&self->events, sk_retrying_request_free);
  g_clear_pointer (&self->sending, sk_retrying_request_free);
  g_queue_clear_full (&self->queue, pending_free);
  sk_game_state_free (self->state);
  g_free (self);
}
