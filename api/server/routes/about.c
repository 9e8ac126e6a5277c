/* GET /, which gives the server's version and limits. */
#include "config.h"

#include "api/server/http/authorization.h"
#include "api/server/http/connection.h"
#include "api/server/http/host-and-origin.h"
#include "api/server/http/long-poll.h"
#include "api/server/http/reply-queue.h"
#include "api/server/routes/analysis.h"
#include "api/server/routes/list-games.h"
#include "api/server/routes/review.h"
#include "api/server/routes/routes.h"
#include "core/table/drivers/computer-driver.h"

void
sk_handle_about (SkRequest *request, GError **error)
{
  g_autofree char *url = sk_request_base_url (request);
  json_object *reply = json_object_new_object ();
  gboolean is_guest = sk_access_is_guest (request);
  json_object *limits;

  sk_json_put_text (reply, "name", "Surakarta");
  sk_json_put_text (reply, "version", SK_VERSION);
  sk_json_put_text (reply, "url", url);
  sk_json_put_text (reply, "access", request->access == SK_ACCESS_OPEN ? "open" : "keyed");
  sk_json_put_flag (reply, "guests", request->server->visitors != NULL);
  sk_json_put_flag (reply, "may_play", sk_access_may_play (request) || is_guest);
  sk_json_put_flag (reply, "may_delete", request->role == SK_ROLE_HOST);
  sk_json_put_text (reply, "watch_key",
                    request->role >= SK_ROLE_WATCHER ? request->server->watch_key.text : NULL);
  limits = sk_json_put_object (reply, "limits");
  sk_json_put_number (limits, "body_bytes", SK_MAX_BODY_BYTES);
  sk_json_put_number (limits, "name_characters", SK_MAX_NAME);
  sk_json_put_number (limits, "live_games", sk_lobby_max_live (request->server->lobby));
  sk_json_put_number (limits, "connections", request->server->max_connections);
  sk_json_put_number (limits, "waiting_computer_moves", SK_MAX_WAITING_MOVES);
  sk_json_put_number (limits, "waiting_analyses", SK_MAX_WAITING_ANALYSES);
  sk_json_put_number (limits, "long_replies", SK_MAX_LONG_REPLIES);
  sk_json_put_number (limits, "reviews", SK_MAX_REVIEWS);
  sk_json_put_number (limits, "review_plies", SK_MAX_REVIEW_PLIES);
  sk_json_put_number (limits, "movetime_ms", SK_MAX_MOVETIME_MS);
  sk_json_put_number (limits, "request_ms", SK_REQUEST_SECONDS * 1000);
  sk_json_put_number (limits, "wait_ms", SK_WAIT_SECONDS * 1000);
  sk_json_put_number (limits, "page", SK_MAX_PAGE);
  sk_json_put_number (limits, "unfinished_contests", SK_MAX_UNFINISHED_CONTESTS);
  sk_json_put_number (limits, "contest_entrants",
                      is_guest ? SK_MAX_GUEST_ENTRANTS : SK_MAX_ENTRANTS);
  sk_json_put_number (limits, "contest_games",
                      is_guest ? SK_MAX_GUEST_CONTEST_GAMES : SK_MAX_CONTEST_GAMES);
  sk_reply_json (request, 200, reply);
}
