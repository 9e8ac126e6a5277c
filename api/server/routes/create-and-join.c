/* The routes that give a player a seat: in a new game, an open or invited one, or a rematch. */
#include "api/server/http/authorization.h"
#include "api/server/http/error-reply.h"
#include "api/server/http/host-and-origin.h"
#include "api/server/http/request-fields.h"
#include "api/server/http/visitor.h"
#include "api/server/routes/routes.h"
#include "core/base/translate.h"
#include "core/engine/computer.h"
#include "core/ratings/progress.h"
#include "core/rules/notation/enum-strings.h"

#define MAX_SECRET_BYTES 256
#define MAX_RESULTS 200

typedef enum {
  COMPUTER,
  OPEN,
  INVITE,
  SHARED
} Opponent;

/* A player who is asking for a seat. */
typedef struct {
  const char *name;
  const char *secret;
  const char *token;
  SkToken fresh_token;
  gboolean is_nameless;
} Player;

static const char *
read_secret (SkFields fields, const char *name)
{
  const char *secret = sk_fields_text (fields, name);

  if (secret != NULL && (*secret == '\0' || strlen (secret) > MAX_SECRET_BYTES))
    sk_fields_refuse (fields, name, N_ ("It must have 1 to 256 bytes."));
  return secret;
}

static void
read_player (SkFields fields, Player *player)
{
  player->name = sk_fields_name (fields, "name");
  player->secret = read_secret (fields, "secret");
  player->token = sk_fields_token (fields, "token");
  player->fresh_token = sk_token_new ();
  if (player->token == NULL)
    player->token = player->fresh_token.text;
}

/* A person need not give a name, and then plays as a guest on any server. */
static void
require_name (SkFields fields, const char *field, Player *player)
{
  if (player->secret != NULL || !sk_fields_flag (fields, "person", FALSE))
    sk_fields_require (fields, field);
  player->is_nameless = player->name == NULL;
  if (player->is_nameless)
    player->name = "Guest";
}

static gboolean
admit (SkRequest *request, const Player *player, GError **error)
{
  return sk_access_check_secret (request, player->secret) &&
         (player->is_nameless ||
          sk_lobby_admit (request->server->lobby, player->name, player->secret, error));
}

/* Protects the player's name with their secret, once they have a seat. That seat is already
 * stored and must be given, so a failure is only logged. The next use of the secret retries. */
static void
protect (SkRequest *request, const Player *player)
{
  g_autoptr (GError) error = NULL;

  if (!sk_archive_protect_name (sk_lobby_archive (request->server->lobby), player->name,
                                player->secret, &error))
    g_message ("%s", error->message);
}

/* The second token of a game derives from the first, so that a repeated request gives both. */
static void
put_other_seat (SkRequest *request, json_object *reply, const char *token)
{
  SkToken other = sk_token_derive (token, "opponent");
  SkSide side = sk_table_side_of_token (request->table, other.text);

  if (side == SK_NOBODY)
    return;
  if (sk_table_seat (request->table, side)->invited) {
    g_autofree char *base = sk_request_base_url (request);
    g_autofree char *link =
        g_strconcat (base, "/play/", sk_table_id (request->table), "#", other.text, NULL);

    sk_json_put_text (reply, "invite", link);
  } else {
    sk_json_put_text (reply, "opponent_token", other.text);
  }
}

void
sk_reply_seat (SkRequest *request, guint status, SkTable *table, const char *token)
{
  SkSide side = sk_table_side_of_token (table, token);
  g_autofree char *watch_token = sk_table_watch_token (table, side);
  json_object *reply = json_object_new_object ();

  sk_request_take_seat (request, table, side);
  sk_json_put (reply, "game", sk_json_game (table));
  sk_json_put_text (reply, "side", sk_side_code (request->side));
  sk_json_put_text (reply, "token", token);
  sk_json_put_text (reply, "watch_token", watch_token);
  put_other_seat (request, reply, token);
  if (status == 201) {
    g_autofree char *location = g_strconcat (SK_API_PREFIX "/games/", sk_table_id (table), NULL);

    sk_request_add_header (request, "Location", location);
  }
  sk_reply_json (request, status, reply);
}

static gboolean
is_named (const SkSeat *seat, const char *name)
{
  g_autofree char *seated = sk_name_key (seat->name);
  g_autofree char *key = sk_name_key (name);

  return g_strcmp0 (seated, key) == 0;
}

/* Answers the request, and returns TRUE, if its token already has a seat. A retry gets that seat
 * again, provided that it is in @game or @game is NULL. */
static gboolean
answer_repeat (SkRequest *request, guint status, const Player *player, const char *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkTable) table = sk_lobby_find_token (request->server->lobby, player->token, &error);

  if (table == NULL) {
    if (sk_play_error_is_storage (error))
      sk_refuse_for (request, error);
    return sk_request_is_answered (request);
  }

  if (is_named (sk_table_seat (table, sk_table_side_of_token (table, player->token)),
                player->name) &&
      (game == NULL || strcmp (game, sk_table_id (table)) == 0))
    sk_reply_seat (request, status, table, player->token);
  else
    sk_refuse (request, 409, "token-in-use",
               N_ ("That token belongs to another seat. Make a new one for each game."));
  return TRUE;
}

static gboolean
create (SkRequest *request, guint status, SkSetup *setup, SkSide side, const Player *player,
        GError **error)
{
  g_autoptr (SkTable) table = NULL;

  setup->seats[side] = (SkSeat){ SK_SEAT_REMOTE, .name = player->name };
  setup->tokens[side] = player->token;
  setup->terms.guest |= sk_access_is_guest (request);
  setup->terms.quota = sk_request_quota (request);
  table = sk_lobby_create (request->server->lobby, setup, error);
  if (table == NULL)
    return FALSE;
  sk_reply_seat (request, status, table, player->token);
  protect (request, player);
  return TRUE;
}

static SkSide
read_side (SkFields fields)
{
  SkSide side = sk_fields_choice (fields, "side", "white black random", SK_WHITE);

  return side == SK_NOBODY ? (SkSide) g_random_boolean () : side;
}

static SkRating
add_result (SkRating player, SkFields result)
{
  int opponent = (int) sk_fields_number (result, "rating", 1, SK_MAX_RATING, SK_MIN_RATING);
  json_object *value = json_object_object_get (result.object, "score");
  double score = json_object_get_double (value);

  sk_fields_require (result, "rating");
  sk_fields_require (result, "score");
  if ((json_object_is_type (value, json_type_int) ||
       json_object_is_type (value, json_type_double)) &&
      (score == 0 || score == 0.5 || score == 1))
    return sk_rating_update (sk_rating_drift (player), sk_rating_fixed (opponent), score);
  sk_fields_refuse (result, "score", N_ ("It must be one of: %s."), "0, 0.5, 1");
  return player;
}

/* A level, or else the match for a player with the given results, which the client keeps. */
static SkSeat
read_computer (SkFields fields, const SkRules *rules)
{
  int level =
      (int) sk_fields_number (fields, "level", SK_MIN_LEVEL, SK_MAX_LEVEL, SK_DEFAULT_LEVEL);
  int length = sk_fields_list (fields, "results", MAX_RESULTS);
  SkRating player = SK_RATING_NEW;

  if (!sk_fields_has (fields, "results"))
    return (SkSeat){ SK_SEAT_COMPUTER, level };
  if (sk_fields_has (fields, "level"))
    sk_fields_refuse (fields, "results", N_ ("Give a level or results, and not both."));
  for (int i = 0; i < length && !sk_request_is_answered (fields.request); i++) {
    g_autofree char *path = NULL;

    player = add_result (player, sk_fields_item (fields, "results", i, "rating score", &path));
  }
  return (SkSeat){ SK_SEAT_COMPUTER, .rating = sk_match_rating (rules, player), .matched = TRUE };
}

void
sk_handle_create (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  Player player = { 0 };
  Player other = { 0 };
  g_autoptr (SkGame) game = NULL;
  SkSetup setup = { 0 };
  Opponent opponent;
  SkSide side;
  SkSeat computer;

  read_player (fields, &player);
  require_name (fields, "name", &player);
  opponent = sk_fields_choice (fields, "opponent", "computer open invite shared", OPEN);
  sk_fields_require (fields, "opponent");
  other.name = sk_fields_name (fields, "opponent_name");
  other.secret = read_secret (fields, "opponent_secret");
  if (opponent == SHARED)
    require_name (fields, "opponent_name", &other);
  side = read_side (fields);
  setup.time = sk_fields_clock (fields);
  setup.terms.start_within_ms =
      sk_fields_number (fields, "start_within_ms", 1, SK_MAX_START_WITHIN_MS, 0);
  setup.terms.remote_person = sk_fields_flag (fields, "person", FALSE);
  game = sk_fields_game (fields);
  computer = read_computer (fields, sk_game_rules (game));
  if (sk_game_is_over (game))
    sk_fields_explain (fields, "position", sk_translate (request->language, "The game is over."));

  if (sk_request_is_answered (request) || answer_repeat (request, 201, &player, NULL) ||
      !admit (request, &player, error) || (opponent == SHARED && !admit (request, &other, error)))
    return;

  other.fresh_token = sk_token_derive (player.token, "opponent");
  setup.rules = *sk_game_rules (game);
  setup.start = sk_game_position (game);
  setup.kept_for = opponent == OPEN ? other.name : NULL;
  setup.tokens[sk_side_other (side)] =
      opponent == INVITE || opponent == SHARED ? other.fresh_token.text : NULL;
  setup.seats[sk_side_other (side)] =
      opponent == COMPUTER
          ? computer
          : (SkSeat){ SK_SEAT_REMOTE, .name = opponent == SHARED ? other.name : NULL,
                      .invited = opponent == INVITE };
  setup.terms.shared = opponent == SHARED;
  setup.terms.guest = player.is_nameless;
  if (create (request, 201, &setup, side, &player, error) && opponent == SHARED)
    protect (request, &other);
}

static void
sit (SkRequest *request, const Player *player, GError **error)
{
  if (!sk_table_sit (request->table, player->name, player->token, error))
    return;
  sk_reply_seat (request, 200, request->table, player->token);
  protect (request, player);
}

/* The credential is the token of a seat at the request's table. */
static void
accept_invitation (SkRequest *request, Player *player, GError **error)
{
  player->token = request->credential;
  if (sk_seat_is_taken (sk_table_seat (request->table, request->side)))
    sk_reply_seat (request, 200, request->table, player->token);
  else if (sk_table_status (request->table) == SK_STATUS_WAITING &&
           is_named (sk_table_seat (request->table, sk_side_other (request->side)), player->name))
    sk_refuse (request, 409, "name-taken", N_ ("That is your opponent’s name. Choose another."));
  else if (admit (request, player, error))
    sit (request, player, error);
}

/* Of the games that are not theirs, guests can find only another guest's open seat. */
static gboolean
find_game_as_guest (SkRequest *request, const char *game)
{
  g_autoptr (SkTable) table = sk_lobby_load (request->server->lobby, game, NULL);
  SkSide side = table ? sk_table_empty_seat (table) : SK_NOBODY;

  if (side == SK_NOBODY || !sk_table_terms (table)->guest || sk_table_seat (table, side)->invited)
    return sk_access_deny (request);
  request->table = g_steal_pointer (&table);
  return TRUE;
}

void
sk_handle_join (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  SkSetup open_game = { SK_RULES_DEFAULT, .seats[SK_BLACK] = { SK_SEAT_REMOTE } };
  const char *game = sk_fields_text (fields, "game");
  gboolean is_guest = sk_access_is_guest (request);
  Player player = { 0 };

  sk_fields_require (fields, "name");
  read_player (fields, &player);
  if (sk_request_is_answered (request) || (!is_guest && !sk_access_check_game (request, game)))
    return;
  if (request->side != SK_NOBODY) {
    accept_invitation (request, &player, error);
    return;
  }
  if (!sk_needs_player (request) || answer_repeat (request, 200, &player, game) ||
      !admit (request, &player, error) ||
      (is_guest && game != NULL && !find_game_as_guest (request, game)))
    return;

  if (game == NULL)
    request->table = sk_lobby_find_open_seat (request->server->lobby, player.name, is_guest);
  if (request->table != NULL)
    sit (request, &player, error);
  else
    create (request, 200, &open_game, SK_WHITE, &player, error);
}

void
sk_handle_seat (SkRequest *request, GError **error)
{
  sk_reply_seat (request, 200, request->table, request->credential);
}

void
sk_handle_rematch (SkRequest *request, GError **error)
{
  gboolean accept = sk_fields_flag (sk_fields_of (request), "accept", TRUE);
  /* The token is derived, so that the player who asked first gets the same one on asking again. */
  SkToken token = sk_token_derive (request->credential, "rematch");
  g_autoptr (SkTable) next = NULL;

  if (sk_request_is_answered (request))
    return;
  if (!(accept ? sk_lobby_rematch (request->server->lobby, request->table, request->side,
                                   token.text, &next, error)
               : sk_table_decline_rematch (request->table, error)))
    return;
  if (next != NULL)
    sk_reply_seat (request, 201, next, token.text);
  else
    sk_reply_game (request);
}
