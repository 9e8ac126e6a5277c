/* An entrant's long poll for its next game. It counts as present while the request is parked. */
#include "api/server/http/error-reply.h"
#include "api/server/http/long-poll.h"
#include "api/server/routes/contests/common.h"

/* The state is the digest of the entrant's token on arrival, since the organiser may replace it. */
static void
look_for_seat (SkRequest *request)
{
  g_autoptr (GError) error = NULL;
  SkTable *table;
  SkToken token;

  if (strcmp (request->state, request->entrant->token.text) != 0 ||
      sk_director_is_removed (request->director))
    sk_contest_deny (request);
  else if ((table = sk_director_find_seat (request->director, request->entrant, &token, &error)))
    sk_reply_seat (request, 200, table, token.text);
  else if (error != NULL)
    sk_refuse_for (request, error);
}

static void
leave (SkRequest *request)
{
  sk_director_leave (request->director, request->entrant);
}

void
sk_handle_contest_next (SkRequest *request, GError **error)
{
  static const SkParkFuncs long_poll = { look_for_seat, sk_reply_no_content, leave };

  request->state = g_strdup (request->entrant->token.text);
  request->free_state = g_free;
  sk_director_attend (request->director, request->entrant, request->credential);
  sk_request_park (request, &long_poll, request->director);
  look_for_seat (request);
}
