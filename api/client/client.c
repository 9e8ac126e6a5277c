/* Joining, and going from seat to seat. */
#include "api/client/client-private.h"
#include "api/client/parse-reply.h"
#include "api/json/game.h"
#include "api/json/parse-game.h"
#include "core/base/catalogue.h"
#include "core/rules/notation/codes.h"

G_DEFINE_FINAL_TYPE (SkClient, sk_client, G_TYPE_OBJECT)

void
sk_client_ask (SkClient *self, const char *path, json_object *body, SkReplyFunc heard)
{
  SkRetryingKind kind = g_str_has_suffix (path, "/next") ? SK_RETRYING_POLL : SK_RETRYING_PROMPT;

  g_clear_pointer (&self->request, sk_retrying_request_free);
  self->request = sk_retrying_request_new (&self->link, kind, path, body, heard, self);
}

gboolean
sk_client_report (SkClient *self, const GError *trouble)
{
  g_clear_error (&self->trouble);
  self->trouble = trouble ? g_error_copy (trouble) : NULL;
  g_signal_emit_by_name (self, "changed");
  return trouble != NULL;
}

void
sk_client_reach (SkClient *self, SkClientStage stage)
{
  g_clear_pointer (&self->request, sk_retrying_request_free);
  self->stage = stage;
  sk_client_report (self, NULL);
}

static void take_seat (gpointer client, json_object *seat);

static void
on_relay_heard (gpointer client, const GError *trouble)
{
  SkClient *self = client;

  if (self->stage == SK_CLIENT_SEATED)
    sk_client_report (self, trouble);
}

static void
on_relay_holding (gpointer client)
{
  g_signal_emit_by_name (client, "changed");
}

/* Takes @table, and @told if there is one. */
static void
follow (SkClient *self, SkTable *table, const SkLink *seat, SkSide side, SkGameState *told)
{
  static const SkGameSyncFuncs funcs = { on_relay_heard, on_relay_holding, take_seat };

  g_clear_pointer (&self->relay, sk_game_sync_free);
  g_clear_object (&self->table);
  self->table = table;
  self->seat = *seat;
  self->side = side;
  self->relay = sk_game_sync_new (seat, table, side, told, &funcs, self);
  sk_client_reach (self, SK_CLIENT_SEATED);
}

/* The same for the same seat, so that a link that is opened twice finds its table again. */
static SkGameId
name_table (const SkLink *seat)
{
  g_autofree char *link = sk_link_text (seat);
  SkGameId id;

  g_strlcpy (id.text, sk_token_hash (link).text, sizeof id.text);
  return id;
}

/* Takes @told. */
static void
sit_down (SkClient *self, SkGameState *told, const SkLink *seat, SkSide side)
{
  g_autoptr (GError) error = NULL;
  SkSetup setup = {
    .rules = *sk_game_rules (told->game),
    .start = sk_game_position_at (told->game, 0),
    .time = told->clock.control,
    .seats = { told->seats[SK_WHITE], told->seats[SK_BLACK] },
    .terms = { .elsewhere = TRUE, .starts_at_once = told->terms.starts_at_once },
    .id = name_table (seat),
  };
  SkTable *table = self->lay (self->lay_data, &setup, side, &error);

  if (table != NULL) {
    follow (self, table, seat, side, told);
    return;
  }
  sk_game_state_free (told);
  sk_client_report (self, error);
}

SkGameState *
sk_client_read_seat (SkClient *self, json_object *json, SkSide *side, SkLink *link, GError **error)
{
  SkGameState *told = sk_reply_parse_seat (json, side, link, error);

  self->watch = *link;
  if (!sk_link_set_token (&self->watch, sk_json_text (json, "watch_token")))
    *self->watch.token = '\0';
  return told;
}

static void
take_seat (gpointer client, json_object *seat)
{
  g_autoptr (GError) error = NULL;
  SkClient *self = client;
  SkLink link = self->link;
  SkSide side;
  SkGameState *told = sk_client_read_seat (self, seat, &side, &link, &error);

  if (told != NULL)
    sit_down (self, told, &link, side);
  else
    sk_client_report (self, error);
}

/* Takes @outcome. */
static void
finish (SkClient *self, char *outcome)
{
  g_free (self->outcome);
  self->outcome = outcome;
  sk_client_reach (self, SK_CLIENT_FINISHED);
}

static void
on_final_table (gpointer client, const SkReply *reply)
{
  SkClient *self = client;
  json_object *rows = sk_json_member (reply->json, "table");
  int length =
      json_object_is_type (rows, json_type_array) ? (int) json_object_array_length (rows) : 0;
  GString *outcome;

  if (reply->error != NULL && reply->error->code != SK_CLIENT_ERROR_REFUSED) {
    sk_client_report (self, reply->error);
    return;
  }
  outcome = g_string_new (sk_translate (sk_language_current (), "The contest is over."));
  for (int i = 0; i < length; i++) {
    json_object *row = json_object_array_get_idx (rows, i);

    if (g_strcmp0 (sk_json_text (row, "name"), self->welcome.name) == 0) {
      g_string_append_c (outcome, ' ');
      g_string_append_printf (outcome,
                              sk_translate (sk_language_current (), "Your place: %d of %d."),
                              (int) CLAMP (sk_json_number (row, "rank"), 1, length), length);
      break;
    }
  }
  finish (self, g_string_free (outcome, FALSE));
}

static void on_still_entered (gpointer client, const SkReply *reply);

static void
on_next (gpointer client, const SkReply *reply)
{
  SkClient *self = client;

  if (strcmp (reply->code, "contest-over") == 0)
    sk_client_ask (self, "/contests/*", NULL, on_final_table);
  else if (strcmp (reply->code, "withdrawn") == 0 && reply->error != NULL)
    finish (self, g_strdup (reply->error->message));
  else if (reply->timed_out || (self->trouble && (reply->status == 0 || !reply->error)))
    sk_client_ask (self, "/contests/*/me", NULL, on_still_entered);
  else if (reply->error != NULL || reply->json == NULL)
    sk_client_report (self, reply->error);
  else
    take_seat (self, reply->json);
}

static const char *
read_prospect (json_object *entrant)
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

/* The wait for a game may be long, so this shows first whether the host is there, or is back, and
 * what has happened meanwhile. It also gives back the name, which an earlier run did not keep. */
static void
on_still_entered (gpointer client, const SkReply *reply)
{
  SkClient *self = client;

  if (reply->error == NULL) {
    g_free (self->welcome.name);
    self->welcome.name = sk_name_clean (sk_json_text (reply->json, "name"), NULL);
    self->prospect = read_prospect (reply->json);
    self->missed = (int) CLAMP (sk_json_number (reply->json, "missed"), 0, G_MAXINT);
  }
  if (!sk_client_report (self, reply->error))
    sk_client_ask (self, "/contests/*/next", json_object_new_object (), on_next);
}

static void
await_game (SkClient *self)
{
  self->prospect = NULL;
  self->missed = 0;
  sk_client_reach (self, SK_CLIENT_WAITING);
  sk_client_ask (self, "/contests/*/me", NULL, on_still_entered);
}

void
sk_client_play_on (SkClient *self)
{
  if (self->link.kind == SK_LINK_CONTEST)
    await_game (self);
  else
    sk_game_sync_send (self->relay, &(SkAction){ SK_ACTION_REMATCH, .accept = TRUE });
}

static void
take_entry (SkClient *self, const char *token)
{
  g_autoptr (GError) error = NULL;

  if (*token != '\0' && sk_link_set_token (&self->link, token)) {
    await_game (self);
    return;
  }
  sk_client_fail (&error, SK_CLIENT_ERROR_UNTRUSTED,
                  N_ ("What answers at %s is not a Surakarta server."), self->link.origin);
  sk_client_report (self, error);
}

static void on_joined (gpointer client, const SkReply *reply);

static void
enter (SkClient *self)
{
  sk_client_ask (self, "/contests/*/entrants", json_object_get (self->application), on_joined);
}

static void
on_joined (gpointer client, const SkReply *reply)
{
  SkClient *self = client;

  /* Release 1.1 takes no secret with an entry. */
  if (strcmp (reply->code, "unknown-field") == 0 && self->link.kind == SK_LINK_CONTEST &&
      sk_json_member (self->application, "secret") != NULL) {
    json_object_object_del (self->application, "secret");
    enter (self);
    return;
  }
  if (g_error_matches (reply->error, SK_CLIENT_ERROR, SK_CLIENT_ERROR_REFUSED)) {
    g_clear_pointer (&self->request, sk_retrying_request_free);
    self->stage = SK_CLIENT_READY;
  }
  if (reply->error != NULL)
    sk_client_report (self, reply->error);
  else if (self->link.kind != SK_LINK_CONTEST)
    take_seat (self, reply->json);
  else
    take_entry (self, sk_json_text (reply->json, "token"));
}

/* With a token of its own making, a request that is repeated still takes one seat. */
static void
apply (SkClient *self, const SkJoinOptions *applicant)
{
  json_object *body = json_object_new_object ();

  sk_json_put_text (body, "name", applicant->name);
  sk_json_put_text (body, "token", sk_token_new ().text);
  if (applicant->secret != NULL && *applicant->secret != '\0')
    sk_json_put_text (body, "secret", applicant->secret);
  if (self->link.kind == SK_LINK_CONTEST) {
    json_object_put (self->application);
    self->application = body;
    enter (self);
    return;
  }
  if (self->link.kind == SK_LINK_GAME)
    sk_json_put_text (body, "game", self->link.id.text);
  if (applicant->level != 0) {
    sk_json_put_text (body, "opponent", "computer");
    sk_json_put_number (body, "level", applicant->level);
    sk_json_put (body, "rules", sk_json_rules (&applicant->rules));
    sk_json_put_text (body, "side", sk_side_code (applicant->side));
  }
  sk_client_ask (self, applicant->level ? "/games" : "/join", body, on_joined);
}

static void
on_watched (gpointer client, const SkReply *reply)
{
  g_autoptr (GError) error = NULL;
  SkClient *self = client;
  SkGameState *told = reply->error ? NULL : sk_reply_parse_game (reply->json, &error);

  if (told != NULL)
    sit_down (self, told, &self->link, self->welcome.side);
  else
    sk_client_report (self, reply->error ? reply->error : error);
}

void
sk_client_join (SkClient *self, const SkJoinOptions *applicant)
{
  sk_client_reach (self, SK_CLIENT_JOINING);
  if (applicant != NULL && self->welcome.name == NULL)
    apply (self, applicant);
  else if (self->link.kind == SK_LINK_CONTEST)
    await_game (self);
  else /* The game may have gone on since it was looked at */
    sk_client_ask (self, "/games/*", NULL, on_watched);
}

void
sk_client_resume (SkClient *self, const SkSavedSeat *saved, SkTable *table)
{
  self->welcome.contest = g_strdup (saved->contest);
  if (saved->contest != NULL && saved->is_leaving) {
    sk_client_withdraw (self);
  } else if (table == NULL) {
    await_game (self);
  } else {
    follow (self, g_object_ref (table), &saved->seat, sk_table_person (table), NULL);
    sk_game_sync_resume (self->relay, saved->pending);
  }
}

static void
on_withdrawn (gpointer client, const SkReply *reply)
{
  SkClient *self = client;

  if (strcmp (reply->code, "contest-over") == 0)
    sk_client_ask (self, "/contests/*", NULL, on_final_table);
  /* A repeat is refused if the first try removed the entrant, and its token with it. */
  else if (reply->error == NULL || reply->error->code == SK_CLIENT_ERROR_REFUSED)
    finish (self, g_strdup (sk_translate (sk_language_current (), "You have left the contest.")));
  else
    sk_client_report (self, reply->error);
}

void
sk_client_withdraw (SkClient *self)
{
  self->missed = 0;
  sk_client_reach (self, SK_CLIENT_LEAVING);
  sk_client_ask (self, "/contests/*/withdrawals", json_object_new_object (), on_withdrawn);
}

SkClientStage
sk_client_stage (SkClient *self)
{
  return self->stage;
}

const SkLinkPreview *
sk_client_preview (SkClient *self)
{
  return &self->welcome;
}

const GError *
sk_client_last_error (SkClient *self)
{
  return self->trouble;
}

const SkLink *
sk_client_link (SkClient *self)
{
  return &self->link;
}

SkTable *
sk_client_table (SkClient *self)
{
  return self->table;
}

const SkLink *
sk_client_seat (SkClient *self)
{
  return &self->seat;
}

SkSide
sk_client_side (SkClient *self)
{
  return self->side;
}

const SkLink *
sk_client_watch_link (SkClient *self)
{
  return &self->watch;
}

GArray *
sk_client_list_pending (SkClient *self)
{
  GArray *pending = g_array_new (FALSE, FALSE, sizeof (SkPendingAction));

  if (self->relay != NULL)
    sk_game_sync_list_pending (self->relay, pending);
  return pending;
}

gboolean
sk_client_is_between_games (SkClient *self)
{
  return self->stage == SK_CLIENT_SEATED && sk_table_status (self->table) == SK_STATUS_OVER &&
         sk_game_sync_is_idle (self->relay);
}

const char *
sk_client_wait_reason (SkClient *self)
{
  return self->stage == SK_CLIENT_WAITING && self->prospect
             ? sk_translate (sk_language_current (), self->prospect)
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

const char *
sk_client_outcome (SkClient *self)
{
  return self->outcome;
}

static void
sk_client_finalize (GObject *object)
{
  SkClient *self = SK_CLIENT (object);

  g_clear_pointer (&self->request, sk_retrying_request_free);
  g_clear_pointer (&self->relay, sk_game_sync_free);
  g_clear_object (&self->table);
  g_clear_error (&self->trouble);
  json_object_put (self->application);
  g_free (self->outcome);
  sk_game_state_free (self->welcome.game);
  g_free (self->welcome.contest);
  g_free (self->welcome.name);
  G_OBJECT_CLASS (sk_client_parent_class)->finalize (object);
}

static void
sk_client_class_init (SkClientClass *class)
{
  G_OBJECT_CLASS (class)->finalize = sk_client_finalize;
  g_signal_new ("changed", SK_TYPE_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sk_client_init (SkClient *self)
{
  self->welcome = (SkLinkPreview){ SK_RULES_DEFAULT, .side = SK_NOBODY };
}

SkClient *
sk_client_new (const SkLink *link, SkMakeTableFunc lay, gpointer data)
{
  SkClient *self = g_object_new (SK_TYPE_CLIENT, NULL);

  self->link = *link;
  self->lay = lay;
  self->lay_data = data;
  return self;
}
