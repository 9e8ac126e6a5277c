#include "api/client/game-sync.h"

#include "api/client/parse-reply.h"
#include "api/json/parse-game.h"
#include "core/base/catalogue.h"
#include "core/base/printable.h"
#include "core/rules/notation/notation.h"

#define MAX_REASON 200 /* Characters */

struct SkGameSync {
  SkLink link;
  SkTable *table;
  SkSide side;
  const SkGameSyncFuncs *funcs;
  gpointer data;

  SkRetryingRequest *events;
  gboolean in_touch; /* The stream has been heard since it last began */
  SkGameState *told; /* The latest; the table gets it once the queue is empty */
  gboolean shown;

  GQueue queue;               /* Of SkPendingAction, which own their "why" */
  SkRetryingRequest *sending; /* The first of them */
};

static void on_answer (gpointer relay, const SkReply *reply);
static void on_event (gpointer relay, const SkReply *reply);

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
    sk_json_put (body, "accept", json_object_new_boolean (action->accept));
  /* With its ply, an action can neither be done twice nor mean what the player did not see. */
  if (action->kind < SK_ACTION_GIVE_UP || pending->aborts)
    sk_json_put_number (body, "ply", pending->ply);
  if (action->kind == SK_ACTION_GIVE_UP && action->why != NULL) {
    sk_json_put_text (body, "reason", action->why);
    sk_json_put (body, "forfeit", json_object_new_boolean (TRUE));
  }
  return body;
}

/* An offer that has been declined would be made anew by a repeat, and likewise for an answer. */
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

  if (pending == NULL || self->sending != NULL || (is_negotiation (pending) && !self->in_touch))
    return;
  if (pending->rev < 0 && self->told != NULL)
    pending->rev = (int) CLAMP (self->told->rev, 0, G_MAXINT);
  self->sending =
      sk_retrying_request_new (&self->link, SK_RETRYING_PROMPT, paths[pending->action.kind],
                               body_of (pending), on_answer, self);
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
    self->funcs->holding (self->data);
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

/* The stream may tell of a move before its reply comes, and that reply may be lost. */
static gboolean
is_overtaken (const SkPendingAction *pending, const SkGameState *told)
{
  /* One revision for the action, and one for the other side's response. */
  if (is_negotiation (pending) && pending->rev >= 0 && told->rev >= (gint64) pending->rev + 2)
    return TRUE;
  return pending->action.kind != SK_ACTION_REMATCH &&
         (sk_game_is_over (told->game) ||
          (pending->action.kind != SK_ACTION_GIVE_UP && pending->ply < sk_game_ply (told->game)));
}

/* The player resigned while the host was away, and the program was closed before it came back. */
static gboolean
owes_resignation (const SkGameSync *self)
{
  SkResult result = sk_game_result (sk_table_game (self->table));

  return result.reason == SK_ENDING_RESIGNED && sk_side_other (result.winner) == self->side &&
         !sk_game_is_over (self->told->game);
}

static void
settle (SkGameSync *self)
{
  while (!sk_game_sync_is_idle (self) && is_overtaken (self->queue.head->data, self->told))
    drop_first (self);
  if (sk_game_sync_is_idle (self) && owes_resignation (self))
    sk_game_sync_send (self, &(SkAction){ SK_ACTION_GIVE_UP });
  /* Whoever asked first gets the new seat by asking again. */
  if (sk_game_sync_is_idle (self) && self->told->rematch.agreed && self->side != SK_NOBODY)
    sk_game_sync_send (self, &(SkAction){ SK_ACTION_REMATCH, .accept = TRUE });
  send_first (self);
  if (sk_game_sync_is_idle (self) && !self->shown) {
    self->shown = TRUE;
    sk_table_reflect (self->table, self->told);
  }
  self->funcs->heard (self->data, NULL);
}

static void
report (SkGameSync *self, const GError *error)
{
  const SkPendingAction *pending = g_queue_peek_head (&self->queue);
  const char *comfort = pending != NULL && pending->action.kind == SK_ACTION_MOVE
                            ? N_ ("Your move will be sent once the host answers.")
                            : N_ ("Trying again…");
  g_autofree char *sentence =
      g_strjoin (" ", error->message, sk_translate (sk_language_current (), comfort), NULL);

  self->shown = FALSE;
  sk_table_lose_host (self->table, sentence);
  self->funcs->heard (self->data, error);
}

static gboolean
is_same_game (const SkGameSync *self, const SkGameState *told)
{
  const SkGame *game = sk_table_game (self->table);

  return strcmp (told->id.text, self->link.id.text) == 0 &&
         sk_rules_equal (sk_game_rules (told->game), sk_game_rules (game)) &&
         sk_position_equal (sk_game_position_at (told->game, 0), sk_game_position_at (game, 0));
}

/* Replies and events travel apart, so one may be older than the last. A stream that has just begun
 * is @current whatever its revision: a host that lost power may have gone back. */
static gboolean
take_game (SkGameSync *self, json_object *json, gboolean current)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkGameState) told = sk_reply_parse_game (json, &error);

  if (told != NULL && !is_same_game (self, told))
    sk_client_fail (&error, SK_CLIENT_ERROR_UNTRUSTED, N_ ("The host sent another game."), NULL);
  if (error != NULL) {
    report (self, error);
    return FALSE;
  }
  if (current || self->told == NULL || told->rev > self->told->rev ||
      (told->rev == self->told->rev && told->clock.running != self->told->clock.running)) {
    sk_game_state_free (self->told);
    self->told = g_steal_pointer (&told);
    self->shown = FALSE;
  }
  return TRUE;
}

static void
listen_afresh (SkGameSync *self)
{
  g_clear_pointer (&self->events, sk_retrying_request_free);
  self->in_touch = FALSE;
  self->events = sk_retrying_request_new (&self->link, SK_RETRYING_EVENTS, "/events?game=*", NULL,
                                          on_event, self);
}

/* The action under way is probably on a dead connection. An offer waits for a new stream, which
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
on_event (gpointer relay, const SkReply *reply)
{
  SkGameSync *self = relay;

  if (reply->timed_out && self->sending != NULL)
    resend (self);
  if (reply->error != NULL) {
    self->in_touch = FALSE;
    report (self, reply->error);
  } else if (reply->json != NULL &&
             take_game (self, reply->json, !self->in_touch && !self->shown)) {
    self->in_touch = TRUE;
    settle (self);
  }
}

static void
on_answer (gpointer relay, const SkReply *reply)
{
  SkGameSync *self = relay;
  const SkPendingAction *pending = g_queue_peek_head (&self->queue);

  if (reply->status == 201 && !reply->error && pending->action.kind == SK_ACTION_REMATCH) {
    self->funcs->rematch (self->data, reply->json);
  } else if (reply->error != NULL && reply->status != 409 && reply->status != 422) {
    if (reply->timed_out) {
      resend (self);
      listen_afresh (self);
    }
    report (self, reply->error);
  } else if (take_game (self, reply->error ? sk_json_member (reply->json, "game") : reply->json,
                        FALSE)) {
    drop_first (self);
    settle (self);
  }
}

/* The host knows a move that it already has. */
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
sk_game_sync_new (const SkLink *link, SkTable *table, SkSide side, SkGameState *told,
                  const SkGameSyncFuncs *funcs, gpointer data)
{
  SkGameSync *self = g_new (SkGameSync, 1);

  *self = (SkGameSync){ *link, g_object_ref (table), side, funcs, data, .told = told };
  sk_table_set_relay (table, (SkRelayFunc) sk_game_sync_send, self);
  listen_afresh (self);
  self->shown = told != NULL;
  if (told != NULL)
    sk_table_reflect (table, told);
  return self;
}

void
sk_game_sync_free (SkGameSync *self)
{
  sk_table_set_relay (self->table, NULL, NULL);
  g_object_unref (self->table);
  sk_retrying_request_free (self->events);
  g_clear_pointer (&self->sending, sk_retrying_request_free);
  g_queue_clear_full (&self->queue, pending_free);
  sk_game_state_free (self->told);
  g_free (self);
}
