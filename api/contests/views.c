/* Reading a contest: as JSON, as CSV, as a record, and its links as QR codes. */
#include <qrencode.h>

#include "api/contests/handlers.h"
#include "api/http/press.h"
#include "api/json/contest.h"
#include "core/contest/scoring.h"

#define LISTED_WHEN_OVER 50
#define QR_MARGIN 4
#define LONGEST_STINT (2 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QRcode, QRcode_free)

void
sk_handle_contests (SkRequest *request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) directors = sk_venue_list (request->service, LISTED_WHEN_OVER, &error);
  json_object *reply, *contests;

  if (directors == NULL) {
    sk_refuse_for (request, error);
    return;
  }
  reply = json_object_new_object ();
  contests = sk_json_put_array (reply, "contests");
  for (guint i = 0; i < directors->len; i++)
    json_object_array_add (contests,
                           sk_json_contest_summary (sk_director_contest (directors->pdata[i])));
  sk_reply_json (request, 200, reply);
}

static char *
file_name (const SkContest *contest, const char *extension)
{
  return g_strconcat ("contest-", contest->id.text, extension, NULL);
}

void
sk_handle_contest (SkRequest *request)
{
  const SkContest *contest = sk_caller_of (request).contest;
  g_autofree char *name = file_name (contest, ".csv");

  if (sk_fields_choice (sk_fields_of (request), "format", "json csv", 0) == 0) {
    sk_reply_json (request, 200,
                   sk_json_contest (contest, sk_director_now (sk_caller_of (request).director), 0));
    return;
  }
  sk_request_name_download (request, name);
  sk_reply_text (request, "text/csv; charset=utf-8", sk_contest_csv (contest));
}

/* NULL for a request that may not be shown it. */
static char *
entry_token (SkRequest *request, SkPass pass)
{
  if (pass == SK_PASS_ORGANISER)
    return g_strdup (sk_entry_token (request->credential).text);
  return pass == SK_PASS_ENTRY ? g_strdup (request->credential) : NULL;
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

/* Tables belong to the main thread, so the record is written there, a few games at a time. */
typedef struct {
  SkPress *press;
  GCancellable *cancellable;
  SkDirector *director; /* Weak */
  guint next;
  GString *text;
  SkLanguage language;
} Transcript;

static void
transcript_free (gpointer data)
{
  Transcript *self = data;

  g_object_unref (self->cancellable);
  g_clear_weak_pointer (&self->director);
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  g_free (self);
}

static char *
copy_text (gpointer text)
{
  return g_strdup (text);
}

static void
hand_in (Transcript *self, const SkContest *contest)
{
  static const SkPrinter printer = { "text/plain; charset=utf-8", copy_text, g_free };
  g_autofree char *name = file_name (contest, SK_RECORD_EXTENSION);

  sk_press_print (self->press, &printer, g_string_free (g_steal_pointer (&self->text), FALSE),
                  name);
}

static gboolean
transcribe (gpointer data)
{
  Transcript *self = data;
  gint64 end = g_get_monotonic_time () + LONGEST_STINT;
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (self->cancellable))
    return G_SOURCE_REMOVE;
  if (self->director == NULL)
    sk_contest_fail (&error, SK_CONTEST_ERROR_NO_SUCH_CONTEST);
  while (error == NULL) {
    const SkContest *contest = sk_director_contest (self->director);

    if (self->next >= contest->pairings->len) {
      hand_in (self, contest);
      return G_SOURCE_REMOVE;
    }
    if (g_get_monotonic_time () >= end)
      return G_SOURCE_CONTINUE;
    sk_director_write_game (self->director, contest->pairings->pdata[self->next++], self->text,
                            self->language, &error);
  }
  sk_press_refuse (self->press, sk_contest_refuse_for, error);
  return G_SOURCE_REMOVE;
}

static void
begin_record (SkPress *press, SkRequest *request)
{
  Transcript *self = g_new (Transcript, 1);

  *self = (Transcript){ press, g_object_ref (sk_press_cancellable (press)),
                        .text = g_string_new (NULL), .language = request->language };
  g_set_weak_pointer (&self->director, sk_caller_of (request).director);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, transcribe, self, transcript_free);
}

void
sk_handle_contest_record (SkRequest *request)
{
  sk_press_order (request, begin_record);
}
