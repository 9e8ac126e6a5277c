#include "api/client/client-private.h"
#include "api/client/parse-reply.h"
#include "api/json/game.h"
#include "api/json/parse-game.h"
#include "core/base/translate.h"
#include "core/rules/notation/enum-strings.h"

G_DEFINE_FINAL_TYPE (SkClient, sk_client, G_TYPE_OBJECT)

void
sk_client_send (SkClient *self, const char *path, json_object *body, SkReplyFunc callback)
{
  SkRetryingKind kind = g_str_has_suffix (path, "/next") ? SK_RETRYING_POLL : SK_RETRYING_PROMPT;

  g_clear_pointer (&self->request, sk_retrying_request_free);
  self->request = sk_retrying_request_new (&self->state.link, kind, path, body, callback, self);
}

gboolean
sk_client_set_error (SkClient *self, const GError *error)
{
  g_clear_error (&self->state.error);
  self->state.error = error ? g_error_copy (error) : NULL;
  g_signal_emit_by_name (self, "changed");
  return error != NULL;
}

void
sk_client_give_up (SkClient *self, SkClientError code, const char *msgid)
{
  g_autoptr (GError) error = NULL;

  sk_client_fail (&error, code, msgid, self->state.link.origin);
  g_clear_pointer (&self->request, sk_retrying_request_free);
  sk_client_set_error (self, error);
}

void
sk_client_set_stage (SkClient *self, SkClientStage stage)
{
  g_clear_pointer (&self->request, sk_retrying_request_free);
  self->state.stage = stage;
  sk_client_set_error (self, NULL);
}

static void take_seat (gpointer client, json_object *seat);

static void
on_sync_changed (gpointer client, const GError *error)
{
  SkClient *self = client;

  if (self->state.stage == SK_CLIENT_SEATED)
    sk_client_set_error (self, error);
}

static void
on_action_queued (gpointer client)
{
  g_signal_emit_by_name (client, "changed");
}

static void
on_refused (gpointer client, const GError *error)
{
  on_sync_changed (client, error);
  g_signal_emit_by_name (client, "refused", error->message);
}

/* Takes @table, and @state if it is not NULL. */
static void
follow (SkClient *self, SkTable *table, const SkLink *seat, SkSide side, SkGameState *state)
{
  static const SkGameSyncFuncs funcs = { on_sync_changed, on_action_queued, on_refused, take_seat };

  g_clear_pointer (&self->sync, sk_game_sync_free);
  g_clear_object (&self->state.table);
  self->state.table = table;
  self->state.seat = *seat;
  self->state.side = side;
  self->sync = sk_game_sync_new (seat, table, side, state, &funcs, self);
  sk_client_set_stage (self, SK_CLIENT_SEATED);
}

/* The id depends only on the seat, so that a link that is opened twice finds the same table. */
static SkGameId
table_id_for_seat (const SkLink *seat)
{
  g_autofree char *link = sk_link_text (seat);
  SkGameId id;

  g_strlcpy (id.text, sk_token_hash (link).text, sizeof id.text);
  return id;
}

/* Takes @state. */
static void
open_table (SkClient *self, SkGameState *state, const SkLink *seat, SkSide side)
{
  g_autoptr (GError) error = NULL;
  SkSetup setup = {
    .rules = *sk_game_rules (state->game),
    .start = sk_game_position_at (state->game, 0),
    .time = state->clock.control,
    .seats = { state->seats[SK_WHITE], state->seats[SK_BLACK] },
    .terms = { .elsewhere = TRUE, .starts_at_once = state->terms.starts_at_once },
    .id = table_id_for_seat (seat),
  };
  SkTable *table = self->make_table (self->make_table_data, &setup, side, &error);

  if (table != NULL) {
    follow (self, table, seat, side, state);
    return;
  }
  sk_game_state_free (state);
  sk_client_set_error (self, error);
}

SkGameState *
sk_client_parse_seat (SkClient *self, json_object *json, SkSide *side, SkLink *link, GError **error)
{
  SkGameState *state = sk_reply_parse_seat (json, side, link, error);

  self->state.watch = *link;
  if (!sk_link_set_token (&self->state.watch, sk_json_text (json, "watch_token")))
    *self->state.watch.token = '\0';
  if (!sk_link_parse (sk_json_text (json, "invite"), &self->state.invitation, NULL) ||
      self->state.invitation.kind != SK_LINK_GAME)
    *self->state.invitation.token = '\0';
  return state;
}

static void
take_seat (gpointer client, json_object *seat)
{
  g_autoptr (GError) error = NULL;
  SkClient *self = client;
  SkLink link = self->state.link;
  SkSide side;
  SkGameState *state = sk_client_parse_seat (self, seat, &side, &link, &error);

  if (state != NULL)
    open_table (self, state, &link, side);
  else
    sk_client_set_error (self, error);
}

/* Takes @outcome. */
static void
finish (SkClient *self, char *outcome)
{
  g_free (self->state.outcome);
  self->state.outcome = outcome;
  sk_client_set_stage (self, SK_CLIENT_FINISHED);
}

static void
on_standings (gpointer client, const SkReply *reply)
{
  SkClient *self = client;
  json_object *rows = sk_json_member (reply->json, "table");
  int length =
      json_object_is_type (rows, json_type_array) ? (int) json_object_array_length (rows) : 0;
  GString *outcome;

  if (reply->error != NULL && reply->error->code != SK_CLIENT_ERROR_REFUSED) {
    sk_client_set_error (self, reply->error);
    return;
  }
  outcome = g_string_new (sk_translate (sk_language_current (), "The contest is over."));
  for (int i = 0; i < length; i++) {
    json_object *row = json_object_array_get_idx (rows, i);

    if (g_strcmp0 (sk_json_text (row, "name"), self->state.preview.name) == 0) {
      g_string_append_c (outcome, ' ');
      g_string_append_printf (outcome,
                              sk_translate (sk_language_current (), "Your place: %d of %d."),
                              (int) CLAMP (sk_json_number (row, "rank"), 1, length), length);
      break;
    }
  }
  finish (self, g_string_free (outcome, FALSE));
}

static void on_entrant (gpointer client, const SkReply *reply);

static void
on_next (gpointer client, const SkReply *reply)
{
  SkClient *self = client;

  if (strcmp (reply->code, "contest-over") == 0)
    sk_client_send (self, "/contests/*", NULL, on_standings);
  else if (strcmp (reply->code, "withdrawn") == 0 && reply->error != NULL)
    finish (self, g_strdup (reply->error->message));
  else if (reply->timed_out || sk_reply_is_gone (reply) ||
           (self->state.error && (reply->status == 0 || !reply->error)))
    sk_client_send (self, "/contests/*/me", NULL, on_entrant);
  else if (reply->error != NULL || reply->json == NULL)
    sk_client_set_error (self, reply->error);
  else
    take_seat (self, reply->json);
}

static const char *
read_wait_reason (json_object *entrant)
{
  const char *outcome = sk_json_text (entrant, "outcome");

  if (strcmp (outcome, "bye") == 0)
    return N_ ("You rest this round, and it counts as a win.");
  if (sk_json_number (entrant, "remaining") == 0)
    return N_ ("You have no more games. Your place will show here at the end.");
  if (json_object_get_boolean (sk_json_member (entrant, "paused")))
    return N_ ("Paused until more entrants are back. It will go on by itself.");
  if (strcmp (outcome, "absent") == 0)
    return N_ ("You were away when this round was paired. Wait for the next.");
  return N_ ("Waiting for your next game. It will open by itself.");
}

/* The long poll for a game may be silent for a while, so this quick request comes first. It shows
 * whether the host is reachable and what has happened meanwhile. It also has the entrant's name,
 * which is not saved between runs. */
static void
on_entrant (gpointer client, const SkReply *reply)
{
  SkClient *self = client;

  if (reply->error == NULL) {
    g_free (self->state.preview.name);
    self->state.preview.name = sk_name_clean (sk_json_text (reply->json, "name"), NULL);
    self->wait_reason = read_wait_reason (reply->json);
    self->missed = (int) CLAMP (sk_json_number (reply->json, "missed"), 0, G_MAXINT);
  }
  if (sk_reply_is_gone (reply))
    sk_client_give_up (self, SK_CLIENT_ERROR_REFUSED,
                       N_ ("The host at %s has deleted this contest, or withdrawn your link."));
  else if (!sk_client_set_error (self, reply->error))
    sk_client_send (self, "/contests/*/next", json_object_new_object (), on_next);
}

static void
wait_for_game (SkClient *self)
{
  self->wait_reason = NULL;
  self->missed = 0;
  sk_client_set_stage (self, SK_CLIENT_WAITING);
  sk_client_send (self, "/contests/*/me", NULL, on_entrant);
}

void
sk_client_play_on (SkClient *self)
{
  if (self->state.link.kind == SK_LINK_CONTEST)
    wait_for_game (self);
  else
    sk_game_sync_send (self->sync, &(SkAction){ SK_ACTION_REMATCH, .accept = TRUE });
}

static void
take_entry (SkClient *self, const char *token)
{
  g_autoptr (GError) error = NULL;

  if (*token != '\0' && sk_link_set_token (&self->state.link, token)) {
    wait_for_game (self);
    return;
  }
  sk_client_fail (&error, SK_CLIENT_ERROR_UNTRUSTED,
                  N_ ("What answers at %s is not a Surakarta server."), self->state.link.origin);
  sk_client_set_error (self, error);
}

static void on_joined (gpointer client, const SkReply *reply);

static void
send_entry (SkClient *self)
{
  sk_client_send (self, "/contests/*/entrants", json_object_get (self->entry), on_joined);
}

/* A limit may last for hours, so it is not waited out. */
static void
refuse_join (SkClient *self, const SkReply *reply)
{
  gboolean is_name =
      strcmp (reply->code, "name-protected") == 0 || strcmp (reply->code, "name-reserved") == 0;
  g_autoptr (GError) error = g_error_new_literal (
      SK_CLIENT_ERROR, is_name ? SK_CLIENT_ERROR_NAME : SK_CLIENT_ERROR_REFUSED,
      reply->error->message);

  g_clear_pointer (&self->request, sk_retrying_request_free);
  self->state.stage = SK_CLIENT_READY;
  sk_client_set_error (self, error);
}

static void
on_joined (gpointer client, const SkReply *reply)
{
  SkClient *self = client;

  /* A host of release 1.1 refuses a secret in an entry. */
  if (strcmp (reply->code, "unknown-field") == 0 && self->state.link.kind == SK_LINK_CONTEST &&
      sk_json_member (self->entry, "secret") != NULL) {
    json_object_object_del (self->entry, "secret");
    send_entry (self);
    return;
  }
  if (reply->error != NULL &&
      (reply->error->code == SK_CLIENT_ERROR_REFUSED || reply->status == 429))
    refuse_join (self, reply);
  else if (reply->error != NULL)
    sk_client_set_error (self, reply->error);
  else if (self->state.link.kind != SK_LINK_CONTEST)
    take_seat (self, reply->json);
  else
    take_entry (self, sk_json_text (reply->json, "token"));
}

/* The client makes the token, so that a retried request still takes only one seat. */
static void
send_join (SkClient *self, const SkJoinOptions *options)
{
  json_object *body = json_object_new_object ();

  sk_json_put_text (body, "name", options->name);
  sk_json_put_text (body, "token", sk_token_new ().text);
  if (options->secret != NULL && *options->secret != '\0')
    sk_json_put_text (body, "secret", options->secret);
  if (self->state.link.kind == SK_LINK_CONTEST) {
    json_object_put (self->entry);
    self->entry = body;
    send_entry (self);
    return;
  }
  if (self->state.link.kind == SK_LINK_GAME)
    sk_json_put_text (body, "game", self->state.link.id.text);
  if (options->level == 0 && !options->invites) {
    sk_client_send (self, "/join", body, on_joined);
    return;
  }
  if (options->invites)
    sk_json_put_flag (body, "person", TRUE);
  else
    sk_json_put_number (body, "level", options->level);
  sk_json_put_text (body, "opponent", options->invites ? "invite" : "computer");
  sk_json_put (body, "rules", sk_json_rules (&options->rules));
  sk_json_put (body, "clock", sk_json_time_control (&options->time));
  sk_json_put_text (body, "side", sk_side_code (options->side));
  sk_client_send (self, "/games", body, on_joined);
}

static void
on_game (gpointer client, const SkReply *reply)
{
  g_autoptr (GError) error = NULL;
  SkClient *self = client;
  SkGameState *state = reply->error ? NULL : sk_reply_parse_game (reply->json, &error);

  if (state != NULL)
    open_table (self, state, &self->state.link, self->state.preview.side);
  else
    sk_client_set_error (self, reply->error ? reply->error : error);
}

void
sk_client_join (SkClient *self, const SkJoinOptions *options)
{
  sk_client_set_stage (self, SK_CLIENT_JOINING);
  if (options != NULL && self->state.preview.name == NULL)
    send_join (self, options);
  else if (self->state.link.kind == SK_LINK_CONTEST)
    wait_for_game (self);
  else /* The game may have changed since the preview */
    sk_client_send (self, "/games/*", NULL, on_game);
}

void
sk_client_resume (SkClient *self, const SkSavedSeat *saved, SkTable *table)
{
  self->state.preview.contest = g_strdup (saved->contest);
  self->state.invitation = saved->invitation;
  if (saved->contest != NULL && saved->is_leaving) {
    sk_client_withdraw (self);
  } else if (table == NULL) {
    wait_for_game (self);
  } else {
    follow (self, g_object_ref (table), &saved->seat, sk_table_person (table), NULL);
    sk_game_sync_resume (self->sync, saved->pending);
  }
}

static void
on_withdrawn (gpointer client, const SkReply *reply)
{
  SkClient *self = client;

  if (strcmp (reply->code, "contest-over") == 0)
    sk_client_send (self, "/contests/*", NULL, on_standings);
  /* A retry is refused if the first try removed the entrant, and its token with it. */
  else if (reply->error == NULL || reply->error->code == SK_CLIENT_ERROR_REFUSED)
    finish (self, g_strdup (sk_translate (sk_language_current (), "You have left the contest.")));
  else
    sk_client_set_error (self, reply->error);
}

void
sk_client_withdraw (SkClient *self)
{
  self->missed = 0;
  sk_client_set_stage (self, SK_CLIENT_LEAVING);
  sk_client_send (self, "/contests/*/withdrawals", json_object_new_object (), on_withdrawn);
}

const SkClientState *
sk_client_state (SkClient *self)
{
  return &self->state;
}

GArray *
sk_client_list_pending (SkClient *self)
{
  GArray *pending = g_array_new (FALSE, FALSE, sizeof (SkPendingAction));

  if (self->sync != NULL)
    sk_game_sync_list_pending (self->sync, pending);
  return pending;
}

gboolean
sk_client_is_between_games (SkClient *self)
{
  return self->state.stage == SK_CLIENT_SEATED &&
         sk_table_status (self->state.table) == SK_STATUS_OVER && sk_game_sync_is_idle (self->sync);
}

const char *
sk_client_wait_reason (SkClient *self)
{
  return self->state.stage == SK_CLIENT_WAITING && self->wait_reason
             ? sk_translate (sk_language_current (), self->wait_reason)
             : NULL;
}

char *
sk_client_describe_missed (SkClient *self)
{
  SkLanguage language = sk_language_current ();

  if (self->missed > 1)
    return g_strdup_printf (
        sk_translate (language, "You lost your last %d games by not moving in time."),
        self->missed);
  return self->missed
             ? g_strdup (sk_translate (language, "You lost your last game by not moving in time."))
             : NULL;
}

static void
sk_client_finalize (GObject *object)
{
  SkClient *self = SK_CLIENT (object);

  g_clear_pointer (&self->request, sk_retrying_request_free);
  g_clear_pointer (&self->sync, sk_game_sync_free);
  g_clear_object (&self->state.table);
  g_clear_error (&self->state.error);
  json_object_put (self->entry);
  g_free (self->state.outcome);
  sk_game_state_free (self->state.preview.game);
  g_free (self->state.preview.contest);
  g_free (self->state.preview.name);
  G_OBJECT_CLASS (sk_client_parent_class)->finalize (object);
}

static void
sk_client_class_init (SkClientClass *class)
{
  G_OBJECT_CLASS (class)->finalize = sk_client_finalize;
  g_signal_new ("changed", SK_TYPE_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("refused", SK_TYPE_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
sk_client_init (SkClient *self)
{
  self->state.preview = (SkLinkPreview){ SK_RULES_DEFAULT, .side = SK_NOBODY };
}

SkClient *
sk_client_new (const SkLink *link, SkMakeTableFunc make_table, gpointer data)
{
  SkClient *self = g_object_new (SK_TYPE_CLIENT, NULL);

  self->state.link = *link;
  self->make_table = make_table;
  self->make_table_data = data;
  return self;
}
