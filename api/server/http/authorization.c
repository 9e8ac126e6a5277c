#include "api/server/http/authorization.h"

#include "api/server/http/request-fields.h"
#include "core/base/translate.h"

#define MAX_LONG_GAMES 64
#define LONG_GAME_MS 5000

/* No web site can own these names, so they cannot be used for DNS rebinding. */
static gboolean
is_own_host (const char *host, GInetAddress *own)
{
  g_autoptr (GInetAddress) named = sk_address_parse (host);
  g_autofree char *local = named ? NULL : g_strconcat (g_get_host_name (), ".local", NULL);

  if (named == NULL)
    return g_ascii_strcasecmp (host, g_get_host_name ()) == 0 ||
           g_ascii_strcasecmp (host, local) == 0;
  return g_inet_address_get_is_loopback (named) || g_inet_address_get_is_any (named) ||
         g_inet_address_equal (named, own);
}

static char *
host_origin (const SkRequest *request)
{
  g_autofree char *url = g_strconcat ("http://", request->host, NULL);

  return sk_origin_parse (url);
}

static const char *
public_url (const SkRequest *request)
{
  return request->access == SK_ACCESS_KEYED ? request->server->public_url : NULL;
}

static char *
host_of (const char *origin, int *port)
{
  char *host = NULL;

  if (origin != NULL)
    g_uri_split_network (origin, G_URI_FLAGS_NONE, NULL, &host, port, NULL);
  return host;
}

/* The port is not compared, since a tunnel changes it. */
static gboolean
names_public_host (const SkRequest *request)
{
  g_autofree char *origin = host_origin (request);
  g_autofree char *host = host_of (origin, NULL);
  g_autofree char *public_host = host_of (public_url (request), NULL);

  return host != NULL && g_strcmp0 (host, public_host) == 0;
}

static gboolean
host_is_allowed (const SkRequest *request, GInetAddress *own)
{
  g_autofree char *origin = host_origin (request);
  g_autofree char *host = host_of (origin, NULL);

  return host != NULL && (names_public_host (request) || is_own_host (host, own));
}

static gboolean
origin_is_allowed (const SkRequest *request, GInetAddress *own, int own_port)
{
  g_autofree char *origin = sk_origin_parse (request->origin);
  g_autofree char *same = host_origin (request);
  int port = -1;
  g_autofree char *host = host_of (origin, &port);

  return host != NULL &&
         (g_strcmp0 (origin, same) == 0 || g_strcmp0 (origin, public_url (request)) == 0 ||
          g_ptr_array_find_with_equal_func (request->server->origins, origin, g_str_equal, NULL) ||
          (g_str_has_prefix (origin, "http:") && port == own_port && is_own_host (host, own)));
}

static gboolean
is_plain_loopback (const char *host)
{
  const char *port = g_str_has_prefix (host, "127.0.0.1:") ? host + strlen ("127.0.0.1:") : "";

  return g_ascii_string_to_unsigned (port, 10, 1, G_MAXUINT16, NULL, NULL);
}

gboolean
sk_access_share_reply (SkRequest *request, GInetAddress *address, int port)
{
  if (request->origin == NULL || !origin_is_allowed (request, address, port))
    return FALSE;
  sk_request_add_header (request, "Access-Control-Allow-Origin", request->origin);
  sk_request_add_header (request, "Access-Control-Expose-Headers", "Retry-After, Location");
  sk_request_add_header (request, "Vary", "Origin");
  return TRUE;
}

gboolean
sk_access_check_origin (SkRequest *request, GInetAddress *address, int port)
{
  if (request->host == NULL)
    return sk_refuse (request, 400, "malformed", N_ ("The request has no Host header."));
  /* Nearly every bot sends this host, and parsing a host costs as much as making the reply. */
  if (!is_plain_loopback (request->host) && !host_is_allowed (request, address))
    return sk_refuse (
        request, 403, "wrong-host",
        N_ ("The server is not known by that host name. Its owner can set a public URL."));
  if (request->origin != NULL && !sk_access_share_reply (request, address, port))
    return sk_refuse (request, 403, "wrong-origin",
                      N_ ("Pages from that origin may not use this server."));
  return TRUE;
}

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
                    "This server needs a key or an invitation. Ask the host for one."));
  return sk_refuse_with (
      request, 401, "no-credential",
      sk_translate (request->language,
                    "This needs a seat token or a key, sent as “Authorization: Bearer …”."),
      extras);
}

static void
drop_long_games (gpointer data)
{
  SkServer *server = data;

  server->long_games_timer = 0;
  g_ptr_array_set_size (server->long_games, 0);
}

/* A long game stays in memory for a few seconds, so that a burst of requests loads it once. */
static SkTable *
load_game (SkServer *server, const char *id, GError **error)
{
  SkTable *table = sk_lobby_load (server->lobby, id, error);
  GPtrArray *cache = server->long_games;

  if (table == NULL || sk_table_status (table) != SK_STATUS_OVER ||
      sk_game_ply (sk_table_game (table)) <= SK_LONG_GAME_PLIES || cache->len == MAX_LONG_GAMES ||
      g_ptr_array_find (cache, table, NULL))
    return table;
  g_ptr_array_add (cache, g_object_ref (table));
  if (server->long_games_timer == 0)
    server->long_games_timer = g_timeout_add_once (LONG_GAME_MS, drop_long_games, server);
  return table;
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
  g_autoptr (SkTable) table = load_game (request->server, id, NULL);

  return table != NULL && sk_table_is_watch_token (table, request->credential);
}

gboolean
sk_needs_key (SkRequest *request)
{
  return sk_access_has_key (request) || sk_access_deny (request);
}

gboolean
sk_needs_any_seat (SkRequest *request)
{
  g_autoptr (SkTable) table = NULL;

  if (sk_access_has_key (request) || request->role != SK_ROLE_BEARER)
    return sk_needs_key (request);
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
  request->table = load_game (request->server, game, &error);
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

static char *
url_of_listener (const SkRequest *request, SkAccess access)
{
  const SkServer *server = request->server;
  g_autofree char *origin = host_origin (request);
  g_autofree char *host = host_of (origin, NULL);
  g_auto (GStrv) addresses = NULL;

  if (access == SK_ACCESS_KEYED && server->public_url != NULL)
    return g_strdup (server->public_url);
  /* A user who opened the page as localhost still wants links that work on other devices. */
  if (access == SK_ACCESS_KEYED && server->network_port != 0 && sk_address_is_loopback (host))
    addresses = sk_network_addresses ();
  return addresses && addresses[0] ? sk_address_url (addresses[0], server->network_port)
                                   : g_steal_pointer (&origin);
}

char *
sk_access_base_url (const SkRequest *request)
{
  return url_of_listener (request, request->access);
}

char *
sk_access_widest_url (const SkRequest *request)
{
  return url_of_listener (request,
                          request->server->network_port ? SK_ACCESS_KEYED : request->access);
}

gboolean
sk_access_is_from_host (const SkRequest *request)
{
  /* A proxy on this machine might send no forwarding header. */
  return request->from_this_machine && !names_public_host (request);
}
