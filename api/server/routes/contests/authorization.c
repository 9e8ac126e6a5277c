/* The guards of the routes of contests. */
#include "api/server/http/authorization.h"
#include "api/server/http/error-reply.h"
#include "api/server/http/host-and-origin.h"
#include "api/server/http/visitor.h"
#include "api/server/routes/contests/common.h"
#include "core/base/translate.h"

gboolean
sk_contest_deny (SkRequest *request)
{
  if (request->role == SK_ROLE_NOBODY)
    return sk_access_deny (request);
  return sk_refuse (
      request, 403, "wrong-credential",
      request->role == SK_ROLE_BEARER
          ? N_ ("That link does not allow this. Check that you copied all of it, or "
                "ask the organiser for a new one.")
          : N_ ("This needs one of the contest’s own links, and not the server’s key."));
}

/* A guest's contest that has been asleep counts against whoever wakes it. */
static gboolean
touch_contest (SkRequest *request)
{
  g_autoptr (GError) error = NULL;
  gboolean is_waking = request->contest->terms.guest && !sk_contest_is_over (request->contest) &&
                       sk_director_quota (request->director) == NULL;

  if (is_waking && !sk_contest_registry_check_room (request->server->contests,
                                                    sk_request_quota (request), &error))
    return sk_refuse_for (request, error);
  sk_director_touch (request->director, sk_request_quota (request));
  return TRUE;
}

/* A client without a key must not learn which contests exist. */
static gboolean
find_contest (SkRequest *request)
{
  g_autoptr (GError) error = NULL;
  gboolean has_key = sk_access_has_key (request);

  if (!has_key && request->role != SK_ROLE_BEARER)
    return sk_contest_deny (request);
  g_set_object (&request->director, sk_contest_registry_find (request->server->contests,
                                                              request->parameters[0], &error));
  if (request->director == NULL)
    return has_key || sk_play_error_is_storage (error) ? sk_refuse_for (request, error)
                                                       : sk_contest_deny (request);
  request->contest = sk_director_contest (request->director);
  request->contest_role =
      sk_contest_check_token (request->contest, request->credential, &request->entrant);
  return request->contest_role == SK_CONTEST_ROLE_NONE || touch_contest (request);
}

static gboolean
needs_role (SkRequest *request, SkContestRole one, SkContestRole other)
{
  return find_contest (request) && (request->contest_role == one ||
                                    request->contest_role == other || sk_contest_deny (request));
}

/* A wrong token is refused on the open listener too, so that its holder finds out. */
gboolean
sk_needs_contest_viewer (SkRequest *request)
{
  if (!find_contest (request))
    return FALSE;
  if (request->role == SK_ROLE_BEARER)
    return request->contest_role != SK_CONTEST_ROLE_NONE || sk_contest_deny (request);
  return sk_access_sees_private_games (request) || sk_contest_deny (request);
}

gboolean
sk_needs_contest_token (SkRequest *request)
{
  return find_contest (request) &&
         (request->contest_role != SK_CONTEST_ROLE_NONE || sk_contest_deny (request));
}

gboolean
sk_needs_organiser (SkRequest *request)
{
  return needs_role (request, SK_CONTEST_ROLE_ORGANISER, SK_CONTEST_ROLE_ORGANISER);
}

gboolean
sk_needs_entrant (SkRequest *request)
{
  return needs_role (request, SK_CONTEST_ROLE_ENTRANT, SK_CONTEST_ROLE_ENTRANT);
}

gboolean
sk_needs_entry_or_organiser (SkRequest *request)
{
  return needs_role (request, SK_CONTEST_ROLE_ENTRY, SK_CONTEST_ROLE_ORGANISER);
}

gboolean
sk_needs_entrant_or_organiser (SkRequest *request)
{
  return needs_role (request, SK_CONTEST_ROLE_ENTRANT, SK_CONTEST_ROLE_ORGANISER);
}

/* The key alone is not enough, since a whole class may hold it. */
gboolean
sk_contest_may_recover (const SkRequest *request)
{
  return sk_access_may_play (request) && sk_request_is_from_host (request);
}

gboolean
sk_needs_host (SkRequest *request)
{
  return sk_needs_access_key (request) && find_contest (request) &&
         (sk_contest_may_recover (request) ||
          sk_refuse (
              request, 403, "not-on-host",
              N_ ("Only the machine that runs the server can have a new organiser’s link.")));
}
