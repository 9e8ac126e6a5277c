/* Lists the contests, and shows one as JSON or CSV. */
#include "api/json/contest.h"
#include "api/server/http/authorization.h"
#include "api/server/http/error-reply.h"
#include "api/server/routes/contests/common.h"
#include "core/contest/counted-results.h"
#include "core/contest/points-and-tie-breaks.h"
#include "core/store/archive/contests.h"

static json_object *
describe_contest (SkServer *server, const char *id)
{
  /* A lookup in a closed registry would start the contest again. */
  SkDirector *director = sk_contest_registry_is_open (server->contests)
                             ? sk_contest_registry_find (server->contests, id, NULL)
                             : NULL;

  return director ? sk_json_contest_summary (sk_director_contest (director)) : NULL;
}

static void
begin_listing (SkReplyQueue *queue, SkRequest *request)
{
  g_autoptr (GError) error = NULL;
  GStrv ids = sk_archive_list_contests (sk_lobby_archive (request->server->lobby), &error);
  json_object *reply;

  if (ids == NULL) {
    sk_reply_queue_refuse (queue, sk_refuse_for, error);
    return;
  }
  reply = json_object_new_object ();
  sk_reply_queue_list (request->server, reply, sk_json_put_array (reply, "contests"), ids,
                       describe_contest);
}

void
sk_handle_contests (SkRequest *request, GError **error)
{
  if (sk_access_sees_private_games (request))
    sk_reply_queue_add (request, begin_listing);
  else
    sk_reply_text (request, "application/json", g_strdup ("{\"contests\":[]}\n"));
}

static void
begin_contest (SkReplyQueue *queue, SkRequest *request)
{
  static const SkReplyFuncs funcs = { "application/json", (SkPrintFunc) sk_contest_snapshot_print,
                                      (GDestroyNotify) sk_contest_snapshot_free };

  sk_reply_queue_print (
      queue, &funcs,
      sk_contest_snapshot_new (request->contest, sk_director_now (request->director), 0));
}

void
sk_reply_contest (SkRequest *request, SkDeliverReply deliver)
{
  sk_reply_queue_add_keyed (request, request->parameters[0], begin_contest, deliver);
}

static void
begin_csv (SkReplyQueue *queue, SkRequest *request)
{
  static const SkReplyFuncs funcs = { "text/csv; charset=utf-8", (SkPrintFunc) g_strdup, g_free };

  sk_reply_queue_print (queue, &funcs, sk_contest_csv (request->contest));
}

void
sk_handle_contest (SkRequest *request, GError **error)
{
  if (sk_fields_choice (sk_fields_of (request), "format", "json csv", 0) == 1) {
    request->file_name = g_strconcat ("contest-", request->contest->id.text, ".csv", NULL);
    sk_reply_queue_add (request, begin_csv);
  } else if (!sk_request_is_answered (request)) {
    sk_reply_contest (request, NULL);
  }
}
