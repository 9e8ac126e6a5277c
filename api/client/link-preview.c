/* Loads the preview of what a link leads to, without taking a seat or entering a contest. */
#include "api/client/client-private.h"
#include "api/client/parse-reply.h"
#include "api/json/parse-game.h"
#include "core/base/translate.h"

/* Reports a bad link. A retry would not help, so the request is cancelled. */
static void
reject_link (SkClient *self, const char *msgid)
{
  sk_client_give_up (self, SK_CLIENT_ERROR_LINK, msgid);
}

/* Returns whether the request succeeded. If the link is at fault, it reports that in words of its
 * own, because the host does not know that a player pasted a link. */
static gboolean
check_reply (SkClient *self, const SkReply *reply)
{
  if (strcmp (reply->code, "no-credential") == 0)
    reject_link (self, N_ ("The link lacks the part after its “#”. Copy all of it."));
  else if (strcmp (reply->code, "wrong-credential") == 0)
    reject_link (self,
                 N_ ("The host does not accept that link. Check that you copied all of it, or "
                     "ask for a new one."));
  else if (strcmp (reply->code, "not-found") == 0)
    reject_link (self, self->state.link.kind == SK_LINK_GAME
                           ? N_ ("There is no such game at %s.")
                           : N_ ("There is no such contest at %s."));
  else
    return reply->error == NULL || !sk_client_set_error (self, reply->error);
  return FALSE;
}

/* Takes @game. */
static void
set_game_preview (SkClient *self, SkGameState *game, SkSide side)
{
  SkLinkPreview *preview = &self->state.preview;

  *preview = (SkLinkPreview){ *sk_game_rules (game->game), game->clock.control, game, side };
  preview->name = side != SK_NOBODY ? g_strdup (game->seats[side].name) : NULL;
  if (sk_game_state_status (game) == SK_STATUS_OVER &&
      !(sk_seat_is_taken (&game->seats[SK_WHITE]) && sk_seat_is_taken (&game->seats[SK_BLACK])))
    reject_link (self, N_ ("The invitation has ended, and its link no longer works."));
  else
    sk_client_set_stage (self, SK_CLIENT_READY);
}

static void
on_game (gpointer client, const SkReply *reply)
{
  g_autoptr (GError) error = NULL;
  SkGameState *game;

  if (!check_reply (client, reply))
    return;
  game = sk_reply_parse_game (reply->json, &error);
  if (game != NULL)
    set_game_preview (client, game, SK_NOBODY);
  else
    sk_client_set_error (client, error);
}

static void
on_seat (gpointer client, const SkReply *reply)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkGameState) game = NULL;
  SkClient *self = client;
  SkSide side;

  if (reply->status == 401 || reply->status == 403) {
    sk_client_send (self, "/games/*", NULL, on_game);
    return;
  }
  if (!check_reply (self, reply))
    return;
  game = sk_client_parse_seat (self, reply->json, &side, &self->state.link, &error);
  if (game == NULL)
    sk_client_set_error (self, error);
  else if (game->rematch.agreed) /* A link leads on to the latest rematch */
    sk_client_send (self, "/games/*/rematch", json_object_new_object (), on_seat);
  else
    set_game_preview (self, g_steal_pointer (&game), side);
}

static void
on_contest (gpointer client, const SkReply *reply)
{
  SkClient *self = client;
  SkLinkPreview *preview = &self->state.preview;

  if (!check_reply (self, reply))
    return;
  preview->contest = sk_reply_parse_text (reply->json, "name");
  preview->time = sk_reply_parse_time (reply->json, "clock");
  if (!sk_json_read_rules (sk_json_member (reply->json, "rules"), &preview->rules))
    reject_link (self, N_ ("What answers at %s is not a Surakarta server."));
  else if (strcmp (sk_json_text (reply->json, "status"), "over") == 0)
    reject_link (self, N_ ("That contest is over."));
  else
    sk_client_set_stage (self, SK_CLIENT_READY);
}

static void
on_role (gpointer client, const SkReply *reply)
{
  SkClient *self = client;

  if (!check_reply (self, reply))
    return;
  self->state.preview.name = sk_name_clean (sk_json_text (reply->json, "name"), NULL);
  if (strcmp (sk_json_text (reply->json, "role"), "spectator") == 0)
    reject_link (self, N_ ("That link only shows the contest, in a browser. To enter, ask the "
                           "organiser for the entry link."));
  else
    sk_client_send (self, "/contests/*", NULL, on_contest);
}

static void
on_about (gpointer client, const SkReply *reply)
{
  SkClient *self = client;
  SkLink *link = &self->state.link;
  json_object *may_play = sk_json_member (reply->json, "may_play");
  g_autofree char *secure = g_strconcat ("https", strchr (link->origin, ':'), NULL);

  if (reply->may_want_tls && !g_str_equal (secure, link->origin) &&
      sk_link_parse_server (secure, link, NULL)) {
    sk_client_check_server (self);
  } else if (json_object_get_boolean (may_play)) {
    sk_client_set_stage (self, SK_CLIENT_READY);
  } else if (may_play != NULL || strcmp (reply->code, "no-credential") == 0) {
    reject_link (self, N_ ("The server at %s takes no guests. Ask its host to let them in, or use "
                           "another."));
  } else if (reply->error == NULL || reply->status == 404) {
    reject_link (self, N_ ("What answers at %s is not a Surakarta server."));
  } else {
    g_clear_pointer (&self->request, sk_retrying_request_free);
    sk_client_set_error (self, reply->error);
  }
}

void
sk_client_check_server (SkClient *self)
{
  sk_client_send (self, "/", NULL, on_about);
}

void
sk_client_load_preview (SkClient *self)
{
  if (self->state.link.kind == SK_LINK_GAME)
    sk_client_send (self, "/games/*/seat", NULL, on_seat);
  else if (self->state.link.kind == SK_LINK_CONTEST)
    sk_client_send (self, "/contests/*/me", NULL, on_role);
  else
    sk_client_set_stage (self, SK_CLIENT_READY);
}
