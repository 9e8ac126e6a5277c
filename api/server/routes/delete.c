/* The routes by which the host removes a game, a contest or a name. */
#include "api/server/http/error-reply.h"
#include "api/server/http/request-fields.h"
#include "api/server/routes/routes.h"
#include "core/base/printable.h"
#include "core/base/translate.h"

static void
reply_deleted (SkRequest *request, const char *what)
{
  g_autofree char *printable = sk_printable (what);

  g_message (sk_translate (sk_language_current (), "The host has deleted %s"), printable);
  sk_reply_no_content (request);
}

void
sk_handle_game_delete (SkRequest *request, GError **error)
{
  SkLobby *lobby = request->server->lobby;
  const char *id = request->parameters[0];
  g_autoptr (SkTable) table = sk_lobby_load (lobby, id, NULL); /* A damaged game can go too */

  if (table != NULL && *sk_table_terms (table)->contest != '\0')
    sk_refuse (request, 409, "in-contest",
               N_ ("This game counts in a contest. Delete the whole contest instead."));
  else if (sk_lobby_remove (lobby, SK_REMOVE_GAME, id, error))
    reply_deleted (request, id);
}

void
sk_handle_contest_delete (SkRequest *request, GError **error)
{
  if (sk_contest_registry_remove (request->server->contests, request->parameters[0], error))
    reply_deleted (request, request->parameters[0]);
}

void
sk_handle_player_delete (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  const char *name = sk_fields_text (fields, "name");
  g_autofree char *key = sk_name_key (name);

  sk_fields_require (fields, "name");
  if (sk_request_is_answered (request))
    return;
  if (sk_name_is_built_in (name))
    sk_refuse (request, 403, "name-reserved", N_ ("The computer’s names cannot be deleted."));
  else if (sk_lobby_remove (request->server->lobby, SK_REMOVE_PLAYER, key, error))
    reply_deleted (request, name);
  else if (!sk_play_error_is_storage (*error))
    sk_refuse (request, 404, "not-found", N_ ("Nobody of that name has played outside a contest."));
}
