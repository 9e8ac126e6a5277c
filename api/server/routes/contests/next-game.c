/* An entrant's wait for its next game. It is present for as long as this request lasts. */
#include "api/server/routes/contests/common.h"
#include "api/server/routes/long-poll.h"
#include "core/base/alarm.h"

typedef struct {
  SkRequest *request;
  SkDirector *director;
  SkEntrant *entrant;
  SkDigest token; /* The entrant's when it came */
  SkAlarm alarm;
  gulong handler;
} Wait;

static void
wait_free (gpointer data)
{
  Wait *wait = data;

  sk_alarm_set (&wait->alarm, SK_NEVER);
  g_signal_handler_disconnect (wait->director, wait->handler);
  sk_director_leave (wait->director, wait->entrant);
  g_free (wait);
}

/* The entrant stops asking at once, however long the reply takes to reach it. */
static void
end_wait (SkRequest *request)
{
  request->free_state = NULL;
  g_clear_pointer (&request->state, wait_free);
}

static void
give_up (gpointer request)
{
  sk_reply_no_content (request);
  end_wait (request);
}

static void
look_for_seat (Wait *wait)
{
  SkRequest *request = wait->request;
  g_autoptr (GError) error = NULL;
  SkTable *table;
  SkToken token;

  if (strcmp (wait->token.text, wait->entrant->token.text) != 0)
    sk_contest_deny (request);
  else if ((table = sk_director_find_seat (wait->director, wait->entrant, &token, &error)))
    sk_reply_seat (request, 200, table, token.text);
  else if (error != NULL)
    sk_contest_refuse_for (request, error);
  if (sk_request_is_answered (request))
    end_wait (request);
}

void
sk_handle_contest_next (SkRequest *request)
{
  SkCaller caller = sk_caller_of (request);
  Wait *wait = g_new (Wait, 1);

  *wait = (Wait){
    request, caller.director, caller.entrant, caller.entrant->token, { give_up, request }
  };
  wait->handler =
      g_signal_connect_swapped (caller.director, "changed", G_CALLBACK (look_for_seat), wait);
  request->state = wait;
  request->free_state = wait_free;
  request->patient = TRUE;
  sk_alarm_set (&wait->alarm, g_get_monotonic_time () + SK_WAIT_SECONDS * G_TIME_SPAN_SECOND);
  sk_director_attend (caller.director, caller.entrant, request->credential);
  look_for_seat (wait);
}
