/* A contest's links: making them, and saying what the caller's is for. */
#include "api/server/http/host-and-origin.h"
#include "api/server/routes/contests/common.h"
#include "core/contest/counted-results.h"
#include "core/contest/points-and-tie-breaks.h"
#include "core/contest/rounds.h"
#include "core/contest/schedule.h"

char *
sk_contest_link (SkRequest *request, const char *token)
{
  g_autofree char *base = sk_request_widest_url (request);

  return g_strconcat (base, "/contest/", request->contest->id.text, "#", token, NULL);
}

void
sk_contest_put_link (json_object *json, const char *token_name, const char *link_name,
                     SkRequest *request, const char *token)
{
  g_autofree char *link = token ? sk_contest_link (request, token) : NULL;

  sk_json_put_text (json, token_name, token);
  sk_json_put_text (json, link_name, link);
}

char *
sk_contest_visible_entry_token (SkRequest *request)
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
  g_autofree char *token = sk_contest_visible_entry_token (request);
  g_autofree char *link =
      token && request->contest->stage == SK_CONTEST_OPEN ? sk_contest_link (request, token) : NULL;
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
