#include "api/client/retrying-request.h"

#include "api/client/parse-reply.h"
#include "api/client/soup-transport.h"
#include "api/json/parse-game.h"
#include "core/base/alarm.h"
#include "core/base/translate.h"

#define MAX_REPLY_BYTES (4 << 20)
#define MAX_SILENCE (4 * G_TIME_SPAN_SECOND)
#define MAX_PATIENT_SILENCE (30 * G_TIME_SPAN_SECOND)
#define MIN_PAUSE (100 * G_TIME_SPAN_MILLISECOND)
#define MAX_PAUSE (2 * G_TIME_SPAN_SECOND)
#define MAX_RETRY_AFTER 60 /* Seconds */
#define DATA "data:"

struct SkRetryingRequest {
  SkLink link;
  SkRetryingKind kind;
  char *path;
  GBytes *body;
  SkReplyFunc callback; /* NULL once it is freed */
  gpointer data;

  SkClientRequest *request; /* NULL between tries */
  GString *text;            /* Received and not yet parsed */
  gboolean has_events;      /* In this try */
  gint64 try_began, outage_began;
  SkAlarm alarm;
};

static void
clear (gpointer retrying)
{
  SkRetryingRequest *self = retrying;

  g_free (self->path);
  g_clear_pointer (&self->body, g_bytes_unref);
  g_string_free (self->text, TRUE);
}

/* The pause is short at first, since a clock runs again as soon as the host is back. */
static void
end_try (SkRetryingRequest *self, guint retry_after)
{
  gint64 now = g_get_monotonic_time ();
  gint64 pause;

  self->outage_began = MIN (self->outage_began, now);
  pause = MIN (MIN_PAUSE + (now - self->outage_began) / 100, MAX_PAUSE);
  g_clear_pointer (&self->request, sk_client_request_free);
  sk_alarm_set (&self->alarm, MAX (self->try_began + pause,
                                   now + MIN (retry_after, MAX_RETRY_AFTER) * G_TIME_SPAN_SECOND));
}

/* @msgid is NULL if nothing is wrong. */
static void
report_no_reply (SkRetryingRequest *self, const char *msgid, gboolean timed_out)
{
  g_autoptr (GError) error = NULL;

  if (msgid != NULL)
    sk_client_fail (&error, SK_CLIENT_ERROR_UNREACHABLE, msgid, self->link.origin);
  else
    self->outage_began = SK_NEVER;
  self->callback (self->data, &(SkReply){ .code = "", .error = error, .timed_out = timed_out });
}

static void
fail (SkRetryingRequest *self, const char *msgid)
{
  end_try (self, 0);
  report_no_reply (self, msgid, FALSE);
}

/* @cause is NULL after a timeout, or at the end of an event stream. */
static const char *
explain_failure (const GError *cause)
{
  if (cause != NULL && cause->domain == G_RESOLVER_ERROR)
    return N_ ("%s cannot be found. Check the spelling, and that you are online.");
  if (g_error_matches (cause, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE))
    return N_ ("The certificate of %s cannot be trusted.");
  if (g_error_matches (cause, G_TLS_ERROR, G_TLS_ERROR_UNAVAILABLE))
    return N_ ("To reach %s, install glib-networking.");
  return N_ ("Nobody answers at %s. The host may have stopped, or be on another network.");
}

static gboolean
is_temporary (guint status)
{
  return status >= 500 || status == 408 || status == 429;
}

static const char *
explain_bad_reply (guint status)
{
  if (is_temporary (status))
    return N_ ("The server behind %s is not answering.");
  if (status == 403 || status == 407)
    return N_ ("The network refuses the connection to %s.");
  if (status / 100 == 3)
    return N_ ("%s points to another address. Ask the host for a link to that one.");
  return N_ ("What answers at %s is not a Surakarta server.");
}

/* Returns whether @json is a game, a contest, a seat, a role or the server's description. A
 * proxy may send other JSON. */
static gboolean
is_api_object (json_object *json)
{
  return sk_json_member (json, "id") || sk_json_member (json, "token") ||
         sk_json_member (json, "role") || sk_json_member (json, "may_play");
}

/* Since release 1.1 every game has a "start", and every problem has a "message". */
static gboolean
is_too_old (guint status, json_object *json)
{
  json_object *game = sk_json_member (json, "game") ? sk_json_member (json, "game") : json;

  if (status / 100 == 2)
    return sk_json_member (game, "moves") && !sk_json_member (game, "start");
  return !is_temporary (status) && sk_json_member (json, "code") &&
         sk_json_member (json, "detail") && !sk_json_member (json, "message");
}

static void
deliver (SkRetryingRequest *self, guint status, const char *text, gsize length)
{
  g_autoptr (json_object) json = sk_json_parse (text, length, SK_ENGLISH, NULL);
  g_autofree char *message = sk_reply_parse_text (json, "message");
  g_autoptr (GError) error = NULL;
  SkReply reply = { status, json, sk_json_text (json, "code") };

  if (is_too_old (status, json)) {
    sk_client_fail (&error, SK_CLIENT_ERROR_TOO_OLD,
                    N_ ("The host at %s is too old, and needs Surakarta 1.1 or later."),
                    self->link.origin);
    self->callback (self->data, &(SkReply){ .code = "", .error = error });
  } else if (status >= 400 && *reply.code != '\0' && *message != '\0') {
    reply.error = error = g_error_new_literal (
        SK_CLIENT_ERROR, is_temporary (status) ? SK_CLIENT_ERROR_BUSY : SK_CLIENT_ERROR_REFUSED,
        message);
    self->callback (self->data, &reply);
  } else if (status / 100 == 2 && is_api_object (json)) {
    self->callback (self->data, &reply);
  } else if (status == 204 &&
             (self->kind == SK_RETRYING_POLL || self->kind == SK_RETRYING_PATIENT)) {
    report_no_reply (self, NULL, FALSE);
  } else {
    sk_client_fail (&error, SK_CLIENT_ERROR_UNREACHABLE, explain_bad_reply (status),
                    self->link.origin);
    reply = (SkReply){ .code = "", error, .may_want_tls = status / 100 == 3 || status == 400 };
    self->callback (self->data, &reply);
  }
}

gboolean
sk_reply_is_gone (const SkReply *reply)
{
  return strcmp (reply->code, "wrong-credential") == 0 || strcmp (reply->code, "not-found") == 0;
}

/* The first @known bytes hold no line break. A game is always on one line. */
static void
read_events (SkRetryingRequest *self, gsize known)
{
  char *line = self->text->str, *end = line + known, *last = line + self->text->len;

  while (self->callback != NULL && (end = memchr (end, '\n', last - end)) != NULL) {
    *end = '\0';
    if (g_str_has_prefix (line, DATA)) {
      self->has_events = TRUE;
      self->outage_began = SK_NEVER;
      deliver (self, 200, line + strlen (DATA), end - line - strlen (DATA));
    }
    line = ++end;
  }
  g_string_erase (self->text, 0, line - self->text->str);
}

static void
reset_timeout (SkRetryingRequest *self)
{
  gint64 silence = self->kind == SK_RETRYING_PATIENT ? MAX_PATIENT_SILENCE : MAX_SILENCE;

  sk_alarm_set (&self->alarm, g_get_monotonic_time () + silence);
}

static void
add_chunk (SkRetryingRequest *self, SkReplyHead head, GBytes *chunk)
{
  gboolean is_stream = self->kind == SK_RETRYING_EVENTS && head.status == 200;
  gsize known = self->text->len, size = g_bytes_get_size (chunk);

  if (known + size > MAX_REPLY_BYTES) {
    fail (self, N_ ("%s sent a reply that is far too long."));
  } else if (size > 0) {
    g_string_append_len (self->text, g_bytes_get_data (chunk, NULL), (gssize) size);
    reset_timeout (self);
    if (is_stream)
      read_events (self, known);
  } else if (is_stream) {
    fail (self, explain_failure (NULL));
  } else {
    end_try (self, head.retry_after);
    deliver (self, head.status, self->text->str, self->text->len);
  }
}

static void
on_chunk (gpointer retrying, SkReplyHead head, GBytes *chunk, const GError *error)
{
  SkRetryingRequest *self = g_rc_box_acquire (retrying);

  if (error != NULL)
    fail (self, explain_failure (error));
  else
    add_chunk (self, head, chunk);
  g_rc_box_release_full (self, clear);
}

static void
begin_try (SkRetryingRequest *self)
{
  g_clear_pointer (&self->request, sk_client_request_free);
  g_string_truncate (self->text, 0);
  self->has_events = FALSE;
  self->try_began = g_get_monotonic_time ();
  self->request = sk_client_request_new (&self->link, self->path, self->body, on_chunk, self);
  reset_timeout (self);
}

/* An idle host looks the same as a dead connection, so the next try always uses a new one. */
static void
time_out (SkRetryingRequest *self)
{
  gboolean may_be_idle = self->kind == SK_RETRYING_POLL || self->has_events;

  sk_client_request_forget_connections ();
  end_try (self, 0);
  report_no_reply (self, may_be_idle ? NULL : explain_failure (NULL), TRUE);
}

static void
on_alarm (gpointer retrying)
{
  SkRetryingRequest *self = retrying;

  if (self->request != NULL)
    time_out (self);
  else
    begin_try (self);
}

void
sk_retrying_request_resend (SkRetryingRequest *self)
{
  if (self->request != NULL)
    begin_try (self);
}

SkRetryingRequest *
sk_retrying_request_new (const SkLink *link, SkRetryingKind kind, const char *path,
                         json_object *body, SkReplyFunc callback, gpointer data)
{
  g_autoptr (GString) route = g_string_new (path);
  SkRetryingRequest *self = g_rc_box_new (SkRetryingRequest);

  g_string_replace (route, "*", link->id.text, 1);
  *self = (SkRetryingRequest){
    .link = *link,
    .kind = kind,
    .path = g_strconcat ("/api/v1", route->str, NULL),
    .body = body ? sk_json_to_bytes (body) : NULL,
    .callback = callback,
    .data = data,
    .text = g_string_new (NULL),
    .alarm = { on_alarm, self },
    .outage_began = SK_NEVER,
  };
  begin_try (self);
  return self;
}

void
sk_retrying_request_free (SkRetryingRequest *self)
{
  self->callback = NULL;
  g_clear_pointer (&self->request, sk_client_request_free);
  sk_alarm_set (&self->alarm, SK_NEVER);
  g_rc_box_release_full (self, clear);
}
