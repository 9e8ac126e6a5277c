/* An entrant's long poll for its next game. It counts as present while the request is parked. */
#include "api/server/http/parking.h"
#include "api/server/routes/contests/common.h"

typedef struct {
  SkDirector *director;
  SkEntrant *entrant;
  SkDigest token; /* The entrant's when the request arrived; the organiser may replace it */
} Wait;

static void
look_for_seat (SkRequest *request)
{
  const Wait *wait = request->state;
  g_autoptr (GError) error = NULL;
  SkTable *table;
  SkToken token;

  if (strcmp (wait->token.text, wait->entrant->token.text) != 0)
    sk_contest_deny (request);
  else if ((table = sk_director_find_seat (wait->director, wait->entrant, &token, &error)))
    sk_reply_seat (request, 200, table, token.text);
  else if (error != NULL)
    sk_contest_refuse_for (request, error);
}

static void
leave (SkRequest *request)
{
  const Wait *wait = request->state;

  sk_director_leave (wait->director, wait->entrant);
}

void
sk_handle_contest_next (SkRequest *request)
{
  static const SkParkFuncs long_poll = { look_for_seat, sk_reply_no_content, leave };
  SkCaller caller = sk_caller_of (request);
  Wait wait = { caller.director, caller.entrant, caller.entrant->token };

  request->state = g_memdup2 (&wait, sizeof wait);
  request->free_state = g_free;
  sk_director_attend (caller.director, caller.entrant, request->credential);
  sk_request_park (request, &long_poll, caller.director);
  look_for_seat (request);
}
