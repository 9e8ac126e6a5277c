/* A contest's links: making them, saying what the caller's is for, and drawing its QR code. */
#include <qrencode.h>

#include "api/server/http/authorization.h"
#include "api/server/routes/contests/common.h"
#include "core/contest/counted-results.h"
#include "core/contest/points-and-tie-breaks.h"
#include "core/contest/rounds.h"
#include "core/contest/schedule.h"

#define QR_MARGIN 4

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QRcode, QRcode_free)

static char *
make_link (SkRequest *request, const char *token)
{
  g_autofree char *base = sk_access_widest_url (request);

  return g_strconcat (base, "/contest/", request->contest->id.text, "#", token, NULL);
}

void
sk_contest_put_link (json_object *json, const char *token_name, const char *link_name,
                     SkRequest *request, const char *token)
{
  g_autofree char *link = token ? make_link (request, token) : NULL;

  sk_json_put_text (json, token_name, token);
  sk_json_put_text (json, link_name, link);
}

/* Returns NULL unless the caller may see the entry token. */
static char *
entry_token (SkRequest *request)
{
  if (request->contest_role == SK_CONTEST_ROLE_ORGANISER)
    return g_strdup (sk_entry_token (request->credential).text);
  return request->contest_role == SK_CONTEST_ROLE_ENTRY ? g_strdup (request->credential) : NULL;
}

/* Adds what a waiting entrant needs, which is far less than the whole contest. */
static void
put_entrant_status (json_object *json, const SkEntrant *entrant, const SkContest *contest)
{
  sk_json_put_flag (json, "paused", sk_contest_is_paused (contest));
  sk_json_put_number (json, "remaining", sk_entrant_games_to_come (entrant, contest));
  sk_json_put_number (json, "missed", sk_entrant_games_missed (entrant, contest));
  if (contest->terms.format == SK_SWISS) {
    g_autofree SkRoundOutcomes *outcomes = sk_swiss_outcomes (contest);

    sk_json_put_text (json, "outcome",
                      sk_outcome_codes[outcomes[entrant->index].rounds[contest->round - 1].kind]);
  }
}

void
sk_handle_contest_me (SkRequest *request, GError **error)
{
  static const char *const roles[] = { "spectator", "entry", "entrant", "organiser" };
  g_autofree char *token = entry_token (request);
  g_autofree char *link =
      token && request->contest->stage == SK_CONTEST_OPEN ? make_link (request, token) : NULL;
  json_object *reply = json_object_new_object ();

  sk_json_put_text (reply, "role", roles[request->contest_role]);
  sk_json_put_text (reply, "name", request->entrant ? request->entrant->name : NULL);
  sk_json_put_text (reply, "entry_token", token);
  sk_json_put_text (reply, "entry_link", link);
  sk_json_put_flag (reply, "may_recover", sk_contest_may_recover (request));
  if (request->entrant != NULL && request->contest->round > 0)
    put_entrant_status (reply, request->entrant, request->contest);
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
sk_handle_contest_qr (SkRequest *request, GError **error)
{
  g_autofree char *token = entry_token (request);
  g_autofree char *link = make_link (request, token ? token : request->credential);
  g_autoptr (QRcode) code = QRcode_encodeString8bit (link, 0, QR_ECLEVEL_M);

  if (request->contest_role != SK_CONTEST_ROLE_ENTRANT &&
      request->contest->stage != SK_CONTEST_OPEN)
    sk_play_fail (error,
                  sk_contest_is_over (request->contest) ? SK_PLAY_ERROR_CONTEST_OVER
                                                        : SK_PLAY_ERROR_ENTRIES_CLOSED,
                  NULL);
  else if (code == NULL)
    sk_refuse_busy (request);
  else
    sk_reply_text (request, "image/svg+xml", draw_code (code));
}
