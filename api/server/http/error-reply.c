#include "api/server/http/error-reply.h"

#include <microhttpd.h>

#include "api/server/http/visitor.h"
#include "core/base/translate.h"

gboolean
sk_refuse_with (SkRequest *self, guint status, const char *code, const char *detail,
                json_object *extras)
{
  g_autoptr (json_object) members = extras ? extras : json_object_new_object ();
  g_autofree char *valid_detail = NULL;
  json_object *problem;

  if (sk_request_is_answered (self))
    return FALSE;
  valid_detail = g_utf8_make_valid (detail, -1);
  problem = json_object_new_object ();
  sk_json_put_text (problem, "type", "about:blank");
  sk_json_put_text (problem, "title", MHD_get_reason_phrase_for (status));
  sk_json_put_number (problem, "status", status);
  sk_json_put_text (problem, "code", code);
  sk_json_put_text (problem, "detail", valid_detail);
  sk_json_put_text (problem, "message", valid_detail);
  json_object_object_foreach (members, name, value)
      json_object_object_add (problem, name, json_object_get (value));
  if ((status == 409 || status == 422) && self->table != NULL)
    sk_json_put (problem, "game", sk_json_game (self->table));

  if (status == 401)
    sk_request_add_header (self, "WWW-Authenticate", "Bearer");
  if (status == 503)
    sk_request_add_header (self, "Retry-After", "1");
  sk_request_add_header (self, "Content-Language", sk_languages[self->language].code);
  sk_reply (self, status, "application/problem+json", sk_json_to_bytes (problem));
  return FALSE;
}

gboolean
sk_refuse (SkRequest *self, guint status, const char *code, const char *msgid)
{
  return sk_refuse_with (self, status, code, sk_translate (self->language, msgid), NULL);
}

static void
log_storage_error (const GError *error)
{
  static gint64 quiet_until;

  if (g_get_monotonic_time () < quiet_until)
    return;
  quiet_until = g_get_monotonic_time () + G_TIME_SPAN_MINUTE;
  g_message ("%s", error->message);
}

static gboolean
refuse_at_limit (SkRequest *self, const char *limit, int seconds, const char *detail)
{
  g_autofree char *wait = g_strdup_printf ("%d", seconds);

  if (sk_request_is_answered (self))
    return FALSE;
  if (self->visitor != NULL)
    sk_visitor_note_refusal (self->visitor, limit);
  sk_request_add_header (self, "Retry-After", wait);
  return sk_refuse_with (self, 429, "too-many-requests", detail, NULL);
}

gboolean
sk_refuse_too_many (SkRequest *self, const char *limit)
{
  return refuse_at_limit (
      self, limit, 2,
      sk_translate (self->language,
                    "Too many requests are coming from your network. Try again in a moment."));
}

/* Room may come at any moment, unless only the end of the day can bring it. */
static int
seconds_to_wait (SkRequest *self, const GError *error)
{
  SkQuota *quota = sk_request_quota (self);

  if (error->code == SK_PLAY_ERROR_DAILY_QUOTA && quota != NULL && quota->games.length == 0)
    return sk_quota_seconds_left (quota);
  return 30;
}

gboolean
sk_refuse_for (SkRequest *self, const GError *error)
{
  static const struct {
    guint status;
    const char *code; /* For a 429, the limit */
  } problems[] = {
    [SK_PLAY_ERROR_NOT_STARTED] = { 409, "not-started" },
    [SK_PLAY_ERROR_GAME_OVER] = { 409, "game-over" },
    [SK_PLAY_ERROR_NOT_OVER] = { 409, "not-over" },
    [SK_PLAY_ERROR_NOT_YOUR_TURN] = { 409, "not-your-turn" },
    [SK_PLAY_ERROR_NO_OFFER] = { 409, "no-offer" },
    [SK_PLAY_ERROR_NO_REMATCH] = { 409, "no-rematch" },
    [SK_PLAY_ERROR_SEAT_TAKEN] = { 409, "seat-taken" },
    [SK_PLAY_ERROR_NO_SUCH_GAME] = { 404, "not-found" },
    [SK_PLAY_ERROR_TOO_MANY_GAMES] = { 503, "too-many-games" },
    [SK_PLAY_ERROR_BUSY] = { 503, "busy" },
    [SK_PLAY_ERROR_NAME_RESERVED] = { 403, "name-reserved" },
    [SK_PLAY_ERROR_NAME_PROTECTED] = { 403, "name-protected" },
    [SK_PLAY_ERROR_NO_SUCH_CONTEST] = { 404, "not-found" },
    [SK_PLAY_ERROR_TOO_MANY_CONTESTS] = { 409, "too-many-contests" },
    [SK_PLAY_ERROR_CONTEST_OVER] = { 409, "contest-over" },
    [SK_PLAY_ERROR_ENTRIES_CLOSED] = { 409, "entries-closed" },
    [SK_PLAY_ERROR_CONTEST_FULL] = { 409, "contest-full" },
    [SK_PLAY_ERROR_NAME_TAKEN] = { 409, "name-taken" },
    [SK_PLAY_ERROR_TOO_FEW_ENTRANTS] = { 409, "too-few-entrants" },
    [SK_PLAY_ERROR_WITHDRAWN] = { 409, "withdrawn" },
    [SK_PLAY_ERROR_REPLAYED] = { 409, "game-replayed" },
    [SK_PLAY_ERROR_REPLAY_CANCELLED] = { 409, "game-replayed" },
    [SK_PLAY_ERROR_ONE_COMPUTER] = { 409, "contest-full" },
    [SK_PLAY_ERROR_TOO_MANY_RULINGS] = { 409, "contest-full" },
    [SK_PLAY_ERROR_GAME_QUOTA] = { 429, "games" },
    [SK_PLAY_ERROR_CONTEST_QUOTA] = { 429, "contests" },
    [SK_PLAY_ERROR_DAILY_QUOTA] = { 429, "storage" },
  };
  const char *detail = sk_play_error_sentence (error, self->language);

  if (error->domain != SK_PLAY_ERROR || error->code >= (int) G_N_ELEMENTS (problems) ||
      problems[error->code].code == NULL) {
    log_storage_error (error);
    return sk_refuse_with (self, 503, "storage-failed", detail, NULL);
  }
  if (problems[error->code].status == 429)
    return refuse_at_limit (self, problems[error->code].code, seconds_to_wait (self, error),
                            detail);
  return sk_refuse_with (self, problems[error->code].status, problems[error->code].code, detail,
                         NULL);
}

gboolean
sk_refuse_busy (SkRequest *self)
{
  return sk_refuse (self, 503, "busy", N_ ("The server is busy. Try again in a moment."));
}
