/* The routes for lists of games, standings and careers. Their queries run on the history's
 * threads. */
#include "api/json/standings.h"
#include "api/server/http/access.h"
#include "api/server/http/fields.h"
#include "api/server/http/reply-queue.h"
#include "api/server/routes/routes.h"
#include "core/base/catalogue.h"

#define DEFAULT_PAGE 50
#define MAX_PLIES_A_PAGE 50000

/* Refuses the current reply if there is an @error. */
static gboolean
has_failed (SkReplyQueue *queue, const GError *error)
{
  if (error != NULL)
    sk_reply_queue_refuse (queue, sk_refuse_for, error);
  return error != NULL;
}

typedef struct {
  SkLobby *lobby;
  SkPage *page;
  json_object *games;
  guint next;
} Listing;

static void
listing_free (gpointer listing)
{
  Listing *self = listing;

  sk_page_free (self->page);
  json_object_put (self->games);
  g_free (self);
}

static char *
print_listing (gpointer listing)
{
  Listing *self = listing;
  g_autofree char *next = g_strdup_printf ("%" G_GINT64_FORMAT, self->page->next);
  json_object *reply = json_object_new_object ();

  sk_json_put (reply, "games", json_object_get (self->games));
  sk_json_put_text (reply, "next", self->page->next != 0 ? next : NULL);
  return sk_json_to_line (reply);
}

static gboolean
collect_game (gpointer listing, GError **error)
{
  Listing *self = listing;
  g_autoptr (SkTable) table = NULL;

  if (self->next == self->page->games->len)
    return FALSE;
  table = sk_lobby_load (self->lobby, g_array_index (self->page->games, SkSummary, self->next++).id,
                         NULL);
  if (table != NULL)
    json_object_array_add (self->games, sk_json_pack (sk_json_game (table)));
  return TRUE;
}

static void
on_page (gpointer data, SkPage *page, const GError *error)
{
  static const SkReplyFuncs funcs = { "application/json", print_listing, listing_free,
                                      collect_game };
  SkServer *server = data;
  Listing *listing;

  if (has_failed (server->queue, error))
    return;
  listing = g_new (Listing, 1);
  *listing = (Listing){ server->lobby, page, json_object_new_array () };
  sk_reply_queue_print (server->queue, &funcs, listing, NULL);
}

static SkQuery
read_filter (SkRequest *request)
{
  SkQuery query = sk_fields_rules_filter (sk_fields_of (request));

  query.without_private = !sk_access_sees_private_games (request);
  return query;
}

static SkQuery
read_list_query (SkRequest *request)
{
  SkFields fields = sk_fields_of (request);
  SkQuery query = read_filter (request);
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
  return query;
}

static void
begin_list (SkReplyQueue *queue, SkRequest *request)
{
  SkQuery query = read_list_query (request);

  sk_history_list (sk_lobby_history (request->server->lobby), &query, sk_reply_queue_slot (queue),
                   on_page, request->server);
}

void
sk_handle_games (SkRequest *request)
{
  read_list_query (request); /* Refuses a bad field */
  sk_reply_queue_add (request, begin_list);
}

static char *
print_standings (gpointer list)
{
  return sk_json_to_line (sk_json_standings (list));
}

static void
on_standings (gpointer queue, GArray *list, const GError *error)
{
  static const SkReplyFuncs funcs = { "application/json", print_standings,
                                      (GDestroyNotify) g_array_unref };

  if (!has_failed (queue, error))
    sk_reply_queue_print (queue, &funcs, list, NULL);
}

static void
on_standings_for_csv (gpointer queue, GArray *list, const GError *error)
{
  static const SkReplyFuncs funcs = { "text/csv; charset=utf-8", (SkPrintFunc) sk_standings_csv,
                                      (GDestroyNotify) g_array_unref };

  if (!has_failed (queue, error))
    sk_reply_queue_print (queue, &funcs, list, "standings.csv");
}

static gboolean
wants_csv (SkRequest *request)
{
  return sk_fields_choice (sk_fields_of (request), "format", "json csv", 0) == 1;
}

static SkQuery
read_standings_query (SkRequest *request)
{
  SkFields fields = sk_fields_of (request);
  SkQuery query = read_filter (request);

  query.ranking = sk_fields_choice (fields, "order", "rating points", SK_RANKING_RATING);
  return query;
}

static void
begin_standings (SkReplyQueue *queue, SkRequest *request)
{
  SkQuery query = read_standings_query (request);

  sk_history_standings (sk_lobby_history (request->server->lobby), &query,
                        sk_reply_queue_slot (queue),
                        wants_csv (request) ? on_standings_for_csv : on_standings, queue);
}

void
sk_handle_standings (SkRequest *request)
{
  /* These refuse a bad field. */
  read_standings_query (request);
  wants_csv (request);
  sk_reply_queue_add (request, begin_standings);
}

static char *
print_career (gpointer career)
{
  return sk_json_to_line (sk_json_career (career));
}

static gboolean
refuse_unknown_player (SkRequest *request, const GError *unused)
{
  return sk_refuse (request, 404, "not-found", N_ ("Nobody of that name has played a rated game."));
}

static void
on_career (gpointer queue, SkCareer *career, const GError *error)
{
  static const SkReplyFuncs funcs = { "application/json", print_career,
                                      (GDestroyNotify) sk_career_free };

  if (career != NULL)
    sk_reply_queue_print (queue, &funcs, career, NULL);
  else if (!has_failed (queue, error))
    sk_reply_queue_refuse (queue, refuse_unknown_player, NULL);
}

static SkQuery
read_career_query (SkRequest *request)
{
  SkFields fields = sk_fields_of (request);
  SkQuery query = read_filter (request);

  sk_fields_require (fields, "name");
  query.player = sk_fields_text (fields, "name");
  return query;
}

static void
begin_career (SkReplyQueue *queue, SkRequest *request)
{
  SkQuery query = read_career_query (request);

  sk_history_career (sk_lobby_history (request->server->lobby), &query, sk_reply_queue_slot (queue),
                     on_career, queue);
}

void
sk_handle_career (SkRequest *request)
{
  read_career_query (request); /* Refuses a bad field */
  sk_reply_queue_add (request, begin_career);
}
