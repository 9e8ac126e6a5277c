/* Lists the contests, and shows one as JSON or CSV. */
#include "api/json/contest.h"
#include "api/server/http/access.h"
#include "api/server/routes/contests/common.h"
#include "core/contest/results.h"
#include "core/contest/scoring.h"
#include "core/store/archive/contests.h"

#define LISTED_WHEN_OVER 50

typedef struct {
  SkContestRegistry *registry;
  GStrv ids;
  guint next;
  json_object *reply, *contests;
} Listing;

static void
listing_free (gpointer listing)
{
  g_strfreev (((Listing *) listing)->ids);
  json_object_put (((Listing *) listing)->reply);
  g_free (listing);
}

static gboolean
collect_contest (gpointer listing, GError **error)
{
  Listing *self = listing;
  SkDirector *director;

  /* A lookup in a closed registry would start the contest again. */
  if (self->ids[self->next] == NULL || !sk_contest_registry_is_open (self->registry))
    return FALSE;
  director = sk_contest_registry_find (self->registry, self->ids[self->next++], NULL);
  if (director != NULL)
    json_object_array_add (self->contests,
                           sk_json_contest_summary (sk_director_contest (director)));
  return TRUE;
}

static char *
print_listing (gpointer listing)
{
  return sk_json_to_line (json_object_get (((Listing *) listing)->reply));
}

static void
begin_listing (SkReplyQueue *queue, SkRequest *request)
{
  static const SkReplyFuncs funcs = { "application/json", print_listing, listing_free,
                                      collect_contest };
  g_autoptr (GError) error = NULL;
  Listing listing = { request->server->contests,
                      sk_archive_list_contests (sk_lobby_archive (request->server->lobby),
                                                LISTED_WHEN_OVER, &error) };

  if (listing.ids == NULL) {
    sk_reply_queue_refuse (queue, sk_refuse_for, error);
    return;
  }
  listing.reply = json_object_new_object ();
  listing.contests = sk_json_put_array (listing.reply, "contests");
  sk_reply_queue_print (queue, &funcs, g_memdup2 (&listing, sizeof listing), NULL);
}

void
sk_handle_contests (SkRequest *request)
{
  if (sk_access_sees_private_games (request))
    sk_reply_queue_add (request, begin_listing);
  else
    sk_reply_text (request, "application/json", g_strdup ("{\"contests\":[]}\n"));
}

char *
sk_contest_file_name (const SkContest *contest, const char *extension)
{
  return g_strconcat ("contest-", contest->id.text, extension, NULL);
}

static void
begin_contest (SkReplyQueue *queue, SkRequest *request)
{
  static const SkReplyFuncs funcs = { "application/json", (SkPrintFunc) sk_contest_snapshot_print,
                                      (GDestroyNotify) sk_contest_snapshot_free };
  SkCaller caller = sk_caller_of (request);

  sk_reply_queue_print (
      queue, &funcs, sk_contest_snapshot_new (caller.contest, sk_director_now (caller.director), 0),
      NULL);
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
  const SkContest *contest = sk_caller_of (request).contest;
  g_autofree char *name = sk_contest_file_name (contest, ".csv");

  sk_reply_queue_print (queue, &funcs, sk_contest_csv (contest), name);
}

void
sk_handle_contest (SkRequest *request)
{
  if (sk_fields_choice (sk_fields_of (request), "format", "json csv", 0) == 1)
    sk_reply_queue_add (request, begin_csv);
  else if (!sk_request_is_answered (request))
    sk_reply_contest (request, NULL);
}
