/* Reading a contest: as JSON, as CSV, and its links as QR codes. */
#include <qrencode.h>

#include "api/json/contest.h"
#include "api/server/http/access.h"
#include "api/server/http/reply-queue.h"
#include "api/server/routes/contests/common.h"
#include "core/contest/pairing.h"
#include "core/contest/results.h"
#include "core/contest/schedule.h"
#include "core/contest/scoring.h"
#include "core/store/archive/contests.h"

#define LISTED_WHEN_OVER 50
#define QR_MARGIN 4

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QRcode, QRcode_free)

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

  /* A venue that has closed must not take its contests up again. */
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
  static const SkPrinter printer = { "application/json", print_listing, listing_free,
                                     collect_contest };
  g_autoptr (GError) error = NULL;
  Listing listing = { request->service,
                      sk_archive_list_contests (sk_lobby_archive (request->site->lobby),
                                                LISTED_WHEN_OVER, &error) };

  if (listing.ids == NULL) {
    sk_reply_queue_refuse (queue, sk_refuse_for, error);
    return;
  }
  listing.reply = json_object_new_object ();
  listing.contests = sk_json_put_array (listing.reply, "contests");
  sk_reply_queue_print (queue, &printer, g_memdup2 (&listing, sizeof listing), NULL);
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

static char *
print_contest (gpointer snapshot)
{
  return sk_contest_snapshot_print (snapshot);
}

static void
begin_contest (SkReplyQueue *queue, SkRequest *request)
{
  static const SkPrinter printer = { "application/json", print_contest,
                                     (GDestroyNotify) sk_contest_snapshot_free };
  SkCaller caller = sk_caller_of (request);

  sk_reply_queue_print (
      queue, &printer,
      sk_contest_snapshot_new (caller.contest, sk_director_now (caller.director), 0), NULL);
}

void
sk_reply_contest (SkRequest *request, SkDeliverReply deliver)
{
  sk_reply_queue_add_keyed (request, request->parameters[0], begin_contest, deliver);
}

static char *
print_csv (gpointer csv)
{
  return g_strdup (csv);
}

static void
begin_csv (SkReplyQueue *queue, SkRequest *request)
{
  static const SkPrinter printer = { "text/csv; charset=utf-8", print_csv, g_free };
  const SkContest *contest = sk_caller_of (request).contest;
  g_autofree char *name = sk_contest_file_name (contest, ".csv");

  sk_reply_queue_print (queue, &printer, sk_contest_csv (contest), name);
}

void
sk_handle_contest (SkRequest *request)
{
  if (sk_fields_choice (sk_fields_of (request), "format", "json csv", 0) == 1)
    sk_reply_queue_add (request, begin_csv);
  else if (!sk_request_is_answered (request))
    sk_reply_contest (request, NULL);
}

/* NULL for a request that may not be shown it. */
static char *
entry_token (SkRequest *request, SkPass pass)
{
  if (pass == SK_PASS_ORGANISER)
    return g_strdup (sk_entry_token (request->credential).text);
  return pass == SK_PASS_ENTRY ? g_strdup (request->credential) : NULL;
}

/* Enough for one who waits for a game, and far less than the whole contest. */
static void
put_prospects (json_object *json, const SkEntrant *entrant, const SkContest *contest)
{
  sk_json_put (json, "paused", json_object_new_boolean (sk_contest_is_paused (contest)));
  sk_json_put_number (json, "remaining", sk_entrant_games_to_come (entrant, contest));
  sk_json_put_number (json, "missed", sk_entrant_games_missed (entrant, contest));
  if (contest->terms.format == SK_SWISS) {
    g_autofree SkRoundOutcomes *outcomes = sk_swiss_outcomes (contest);

    sk_json_put_text (json, "outcome",
                      sk_outcome_codes[outcomes[entrant->index].rounds[contest->round - 1].kind]);
  }
}

void
sk_handle_contest_me (SkRequest *request)
{
  static const char *const roles[] = { "spectator", "entry", "entrant", "organiser" };
  SkCaller caller = sk_caller_of (request);
  g_autofree char *token = entry_token (request, caller.pass);
  g_autofree char *link = token && caller.contest->stage == SK_CONTEST_OPEN
                              ? sk_contest_link (request, caller.contest, token)
                              : NULL;
  json_object *reply = json_object_new_object ();

  sk_json_put_text (reply, "role", roles[caller.pass]);
  sk_json_put_text (reply, "name", caller.entrant ? caller.entrant->name : NULL);
  sk_json_put_text (reply, "entry_token", token);
  sk_json_put_text (reply, "entry_link", link);
  sk_json_put (reply, "may_recover", json_object_new_boolean (sk_contest_may_recover (request)));
  if (caller.entrant != NULL && caller.contest->round > 0)
    put_prospects (reply, caller.entrant, caller.contest);
  sk_reply_json (request, 200, reply);
}

static char *
draw_code (const QRcode *code)
{
  int side = code->width + 2 * QR_MARGIN;
  GString *svg = g_string_new (NULL);

  g_string_printf (svg,
                   "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'"
                   " shape-rendering='crispEdges'><rect width='100%%' height='100%%' fill='white'/>"
                   "<path d='",
                   side, side);
  for (int i = 0; i < code->width * code->width; i++)
    if (code->data[i] & 1)
      g_string_append_printf (svg, "M%d %dh1v1h-1z", QR_MARGIN + i % code->width,
                              QR_MARGIN + i / code->width);
  return g_string_free (g_string_append (svg, "'/></svg>\n"), FALSE);
}

void
sk_handle_contest_qr (SkRequest *request)
{
  SkCaller caller = sk_caller_of (request);
  g_autofree char *token = entry_token (request, caller.pass);
  g_autofree char *link =
      sk_contest_link (request, caller.contest, token ? token : request->credential);
  g_autoptr (QRcode) code = QRcode_encodeString8bit (link, 0, QR_ECLEVEL_M);

  if (caller.pass != SK_PASS_ENTRANT && caller.contest->stage != SK_CONTEST_OPEN)
    sk_contest_refuse (request, sk_contest_is_over (caller.contest)
                                    ? SK_CONTEST_ERROR_OVER
                                    : SK_CONTEST_ERROR_ENTRIES_CLOSED);
  else if (code == NULL)
    sk_refuse_busy (request);
  else
    sk_reply_text (request, "image/svg+xml", draw_code (code));
}
