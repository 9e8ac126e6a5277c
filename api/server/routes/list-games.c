#include "api/server/routes/list-games.h"

#include "api/server/http/authorization.h"
#include "api/server/http/request-fields.h"
#include "api/server/routes/routes.h"

#define DEFAULT_PAGE 50
#define MAX_PLIES_A_PAGE 50000

void
sk_queue_query (SkRequest *request, SkQuery *query, SkBeginReply begin)
{
  query->without_private = !sk_access_sees_private_games (request);
  request->state = g_memdup2 (query, sizeof *query);
  request->free_state = g_free;
  sk_reply_queue_add (request, begin);
}

static json_object *
describe_game (SkServer *server, const char *id)
{
  g_autoptr (SkTable) table = sk_lobby_load (server->lobby, id, NULL);

  return table ? sk_json_pack (sk_json_game (table)) : NULL;
}

static void
on_page (gpointer data, SkPage *page, const GError *error)
{
  SkServer *server = data;
  g_autofree char *next = NULL;
  json_object *reply, *games;
  GStrv ids;

  if (sk_reply_queue_fail (server->queue, error))
    return;
  ids = g_new0 (char *, page->games->len + 1);
  for (guint i = 0; i < page->games->len; i++)
    ids[i] = g_strdup (g_array_index (page->games, SkSummary, i).id);
  next = page->next != 0 ? g_strdup_printf ("%" G_GINT64_FORMAT, page->next) : NULL;
  sk_page_free (page);

  reply = json_object_new_object ();
  games = sk_json_put_array (reply, "games");
  sk_json_put_text (reply, "next", next);
  sk_reply_queue_list (server, reply, games, ids, describe_game);
}

static void
begin_list (SkReplyQueue *queue, SkRequest *request)
{
  sk_history_list (sk_lobby_history (request->server->lobby), request->state,
                   sk_reply_queue_slot (queue), on_page, request->server);
}

void
sk_handle_games (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  SkQuery query = sk_fields_rules_filter (fields);
  int status = sk_fields_choice (fields, "status", "waiting playing over", -1);

  query.statuses = status < 0 ? 0 : 1U << status;
  query.order = sk_fields_choice (fields, "order", "started ended", 0) ? SK_ORDER_LAST_ENDED
                                                                       : SK_ORDER_NEWEST;
  query.player = sk_fields_text (fields, "player");
  query.limit = (int) sk_fields_number (fields, "limit", 1, SK_MAX_PAGE, DEFAULT_PAGE);
  query.cursor = sk_fields_number (fields, "cursor", 1, G_MAXINT64, 0);
  query.max_plies = MAX_PLIES_A_PAGE;
  query.unplayed = TRUE;
  query.without_refereed = !sk_fields_switch (fields, "refereed", TRUE);
  sk_queue_query (request, &query, begin_list);
}
