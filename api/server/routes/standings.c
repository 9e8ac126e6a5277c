/* The routes for the standings and for one player's career. Their queries run on the history's
 * threads. */
#include "api/json/standings.h"

#include "api/server/http/error-reply.h"
#include "api/server/http/request-fields.h"
#include "api/server/routes/list-games.h"
#include "api/server/routes/routes.h"
#include "core/base/translate.h"

static void
on_standings (gpointer queue, GArray *list, const GError *error)
{
  static const SkReplyFuncs funcs = { "application/json",
                                      .to_json = (SkToJsonFunc) sk_json_standings,
                                      .free_input = (GDestroyNotify) g_array_unref };

  if (!sk_reply_queue_fail (queue, error))
    sk_reply_queue_print (queue, &funcs, list);
}

static void
on_standings_for_csv (gpointer queue, GArray *list, const GError *error)
{
  static const SkReplyFuncs funcs = { "text/csv; charset=utf-8", (SkPrintFunc) sk_standings_csv,
                                      (GDestroyNotify) g_array_unref };

  if (!sk_reply_queue_fail (queue, error))
    sk_reply_queue_print (queue, &funcs, list);
}

static void
begin_standings (SkReplyQueue *queue, SkRequest *request)
{
  sk_history_standings (sk_lobby_history (request->server->lobby), request->state,
                        sk_reply_queue_slot (queue),
                        request->file_name ? on_standings_for_csv : on_standings, queue);
}

void
sk_handle_standings (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  SkQuery query = sk_fields_rules_filter (fields);

  query.ranking = sk_fields_choice (fields, "order", "rating points", SK_RANKING_RATING);
  if (sk_fields_choice (fields, "format", "json csv", 0) == 1)
    request->file_name = g_strdup ("standings.csv");
  sk_queue_query (request, &query, begin_standings);
}

static gboolean
refuse_unknown_player (SkRequest *request, const GError *unused)
{
  return sk_refuse (request, 404, "not-found", N_ ("Nobody of that name has played a rated game."));
}

static void
on_career (gpointer queue, SkCareer *career, const GError *error)
{
  static const SkReplyFuncs funcs = { "application/json", .to_json = (SkToJsonFunc) sk_json_career,
                                      .free_input = (GDestroyNotify) sk_career_free };

  if (career != NULL)
    sk_reply_queue_print (queue, &funcs, career);
  else if (!sk_reply_queue_fail (queue, error))
    sk_reply_queue_refuse (queue, refuse_unknown_player, NULL);
}

static void
begin_career (SkReplyQueue *queue, SkRequest *request)
{
  sk_history_career (sk_lobby_history (request->server->lobby), request->state,
                     sk_reply_queue_slot (queue), on_career, queue);
}

void
sk_handle_career (SkRequest *request, GError **error)
{
  SkFields fields = sk_fields_of (request);
  SkQuery query = sk_fields_rules_filter (fields);

  sk_fields_require (fields, "name");
  query.player = sk_fields_text (fields, "name");
  sk_queue_query (request, &query, begin_career);
}
