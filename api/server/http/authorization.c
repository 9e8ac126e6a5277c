#include "api/server/http/authorization.h"

#include "api/server/http/error-reply.h"
#include "api/server/http/game-cache.h"
#include "api/server/http/request-fields.h"
#include "core/base/translate.h"

void
sk_access_identify (SkRequest *request)
{
  const SkServer *server = request->server;
  const char *header = request->authorization;

  if (header != NULL && g_ascii_strncasecmp (header, "Bearer ", strlen ("Bearer ")) == 0)
    request->credential = g_strstrip (g_strdup (header + strlen ("Bearer ")));
  if (request->fields != NULL && sk_request_is_reading (request)) {
    if (request->credential == NULL)
      request->credential =
          g_strdup (json_object_get_string (json_object_object_get (request->fields, "key")));
    json_object_object_del (request->fields, "key");
  }

  if (request->credential == NULL || *request->credential == '\0')
    request->role = SK_ROLE_NOBODY;
  else if (server->key != NULL && sk_token_equal (request->credential, server->key))
    request->role = SK_ROLE_HOST;
  else if (server->key != NULL && sk_token_equal (request->credential, server->watch_key.text))
    request->role = SK_ROLE_WATCHER;
  else
    request->role = SK_ROLE_BEARER;
}

gboolean
sk_access_may_play (const SkRequest *request)
{
  return request->access == SK_ACCESS_OPEN || request->role == SK_ROLE_HOST;
}

gboolean
sk_access_is_guest (const SkRequest *request)
{
  return request->server->visitors != NULL && request->role == SK_ROLE_NOBODY;
}

gboolean
sk_access_check_secret (SkRequest *request, const char *secret)
{
  gboolean is_guest = sk_access_is_guest (request) ||
                      (request->side != SK_NOBODY && sk_table_terms (request->table)->guest) ||
                      (request->contest != NULL && request->contest->terms.guest);

  return secret == NULL || !is_guest ||
         sk_refuse (request, 403, "wrong-credential",
                    N_ ("A guest cannot use a secret. That needs the server’s access key."));
}

gboolean
sk_access_has_key (const SkRequest *request)
{
  return sk_access_may_play (request) ||
         (request->role == SK_ROLE_WATCHER && sk_request_is_reading (request));
}

gboolean
sk_access_sees_private_games (const SkRequest *request)
{
  return !request->server->hides_private_games || request->role >= SK_ROLE_WATCHER;
}

/* The reason for an unknown token must not reveal which games exist. */
static const char *
reason_for_denial (SkRequest *request)
{
  gboolean is_about_a_game =
      request->parameters[0] || sk_fields_has (sk_fields_of (request), "game");

  if (request->role == SK_ROLE_BEARER)
    return is_about_a_game
               ? N_ ("That token or link is not for this game. Check that you copied all of it.")
               : N_ ("That is not this server’s key. Check it, or ask the host for it.");
  if (request->role == SK_ROLE_WATCHER && !sk_request_is_reading (request))
    return N_ ("That key is only for watching. Ask the host for the access key, or an invitation.");
  return N_ ("Only a player of this game can do that, with the token of their seat.");
}

gboolean
sk_access_deny (SkRequest *request)
{
  json_object *extras;

  if (request->role != SK_ROLE_NOBODY)
    return sk_refuse (request, 403, "wrong-credential", reason_for_denial (request));
  extras = json_object_new_object ();
  sk_json_put_text (
      extras, "message",
      sk_translate (request->language,
                    sk_access_is_guest (request)
                        ? N_ ("This needs its own link, or the server’s key.")
                        : N_ ("This server needs a key or an invitation. Ask the host for one.")));
  return sk_refuse_with (
      request, 401, "no-credential",
      sk_translate (request->language,
                    "This needs a seat token or a key, sent as “Authorization: Bearer …”."),
      extras);
}

/* Whether the credential is a token of the contest that the request's game is part of. For a
 * request about no game, any contest will do. */
static gboolean
has_contest_token (const SkRequest *request)
{
  const char *contest = request->table ? sk_table_terms (request->table)->contest : NULL;

  return g_strcmp0 (contest, "") != 0 &&
         sk_contest_registry_knows_token (request->server->contests, request->credential, contest);
}

static gboolean
has_watch_token (const SkRequest *request)
{
  g_autofree char *id = g_strndup (request->credential, sizeof (SkGameId) - 1);
  g_autoptr (SkTable) table = sk_game_cache_load (request->server, id, NULL);

  return table != NULL && sk_table_is_watch_token (table, request->credential);
}

gboolean
sk_needs_key (SkRequest *request)
{
  return sk_access_has_key (request) || sk_access_deny (request);
}

gboolean
sk_needs_player (SkRequest *request)
{
  return sk_access_is_guest (request) || sk_needs_key (request);
}

gboolean
sk_needs_about (SkRequest *request)
{
  return request->server->visitors != NULL || sk_needs_key (request);
}

gboolean
sk_needs_access_key (SkRequest *request)
{
  gboolean has_none = request->role == SK_ROLE_NOBODY;

  return request->role == SK_ROLE_HOST ||
         sk_refuse (request, has_none ? 401 : 403, has_none ? "no-credential" : "wrong-credential",
                    N_ ("Only the host can do that, with the server’s access key."));
}

gboolean
sk_needs_any_seat (SkRequest *request)
{
  g_autoptr (SkTable) table = NULL;

  if (sk_access_has_key (request) || request->role != SK_ROLE_BEARER)
    return sk_needs_player (request);
  table = sk_lobby_find_token (request->server->lobby, request->credential, NULL);
  return table != NULL || has_watch_token (request) || has_contest_token (request) ||
         sk_access_deny (request);
}

gboolean
sk_access_check_game (SkRequest *request, const char *game)
{
  g_autoptr (GError) error = NULL;
  SkSide side;

  if (game == NULL || (!sk_access_has_key (request) && request->role != SK_ROLE_BEARER))
    return sk_needs_key (request);
  request->table = sk_game_cache_load (request->server, game, &error);
  if (request->table != NULL && request->role == SK_ROLE_NOBODY &&
      !sk_access_sees_private_games (request) && sk_table_is_private (request->table)) {
    g_clear_object (&request->table);
    sk_play_fail (&error, SK_PLAY_ERROR_NO_SUCH_GAME, NULL);
  }
  /* A client without a key must not learn which games exist. But a storage error is reported as
   * one, since the token may be good. */
  if (request->table == NULL)
    return sk_access_has_key (request) || sk_play_error_is_storage (error)
               ? sk_refuse_for (request, error)
               : sk_access_deny (request);
  if (request->role != SK_ROLE_BEARER)
    return TRUE;

  side = sk_table_side_of_token (request->table, request->credential);
  if (side == SK_NOBODY)
    return sk_table_is_watch_token (request->table, request->credential) ||
           has_contest_token (request) || sk_access_deny (request);
  sk_request_take_seat (request, request->table, side);
  return TRUE;
}

gboolean
sk_needs_spectator (SkRequest *request)
{
  const char *game = request->parameters[0];

  return sk_access_check_game (request,
                               game ? game : sk_fields_text (sk_fields_of (request), "game"));
}

gboolean
sk_needs_seat (SkRequest *request)
{
  return sk_needs_spectator (request) && (request->side != SK_NOBODY || sk_access_deny (request));
}
