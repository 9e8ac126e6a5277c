/* Sends all of a contest's games as one record. That can be hundreds of megabytes, so it is made a
 * few games at a time, as the client reads. */
#include "api/server/http/stream.h"
#include "api/server/routes/contests/common.h"

#define TYPE "text/plain; charset=utf-8"
#define GAMES_A_PART 16

typedef struct {
  SkContestRegistry *registry;
  SkGameId contest;
  SkLanguage language;
  guint next, end;
  GString *text;
} Part;

static void
part_free (gpointer part)
{
  g_string_free (((Part *) part)->text, TRUE);
  g_free (part);
}

static gboolean
collect_game (gpointer part, GError **error)
{
  Part *self = part;
  SkDirector *director = sk_contest_registry_is_open (self->registry)
                             ? sk_contest_registry_find (self->registry, self->contest.text, error)
                             : NULL;
  const GPtrArray *pairings = director ? sk_director_contest (director)->pairings : NULL;

  return pairings != NULL && self->next < MIN (self->end, pairings->len) &&
         sk_director_write_game (director, pairings->pdata[self->next++], self->text,
                                 self->language, error);
}

static char *
print_part (gpointer part)
{
  return g_strdup (((Part *) part)->text->str);
}

static void
begin_part (SkReplyQueue *queue, SkRequest *request)
{
  static const SkReplyFuncs funcs = { TYPE, print_part, part_free, collect_game };
  guint first = *(guint *) request->state;
  Part part = { request->server->contests, request->contest->id, request->language, first,
                first + GAMES_A_PART,      g_string_new (NULL) };

  sk_reply_queue_print (queue, &funcs, g_memdup2 (&part, sizeof part));
}

static void ask_for_part (SkRequest *request);

static void
send_part (SkRequest *request, GBytes *text)
{
  guint *next = request->state;

  /* The stream opens only now, so that an earlier failure can still be refused with its status. */
  if (request->stream == NULL)
    sk_stream_open (request, TYPE, G_MAXSIZE, ask_for_part);
  sk_stream_write (request->stream, text);
  *next += GAMES_A_PART;
  if (*next >= request->contest->pairings->len)
    sk_stream_end (request->stream);
}

static void
ask_for_part (SkRequest *request)
{
  g_autofree char *key = g_strdup_printf ("%s %d %u", request->parameters[0], request->language,
                                          *(guint *) request->state);

  if (request->queued == NULL)
    sk_reply_queue_add_keyed (request, key, begin_part, send_part);
}

void
sk_handle_contest_record (SkRequest *request, GError **error)
{
  if (sk_stream_answer_head (request, TYPE))
    return;
  request->file_name =
      g_strconcat ("contest-", request->contest->id.text, SK_RECORD_EXTENSION, NULL);
  request->state = g_new0 (guint, 1); /* The index of the next pairing to send */
  request->free_state = g_free;
  ask_for_part (request);
}
