/* Fuzzes the routes with whole requests. */
#include "api/server/http/router.h"
#include "api/server/http/stream.h"
#include "api/server/server.h"
#include "core/store/archive/contests.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/scratch-file.h"

#define TOKEN "the-token-of-whites-seat"

static void
check_reply (const SkRequest *request)
{
  gsize length;
  const char *content = g_bytes_get_data (request->content, &length);
  g_autofree char *text = g_strndup (content, length);
  g_autoptr (json_object) json = NULL;

  g_assert_cmpuint (request->status, <, 500);
  if (length == 0 || *text != '{')
    return;
  json = json_tokener_parse (text);
  g_assert_true (g_utf8_validate_len (content, length, NULL));
  g_assert_nonnull (json);
}

static void
drain_stream (SkRequest *request)
{
  char buffer[512];

  while (sk_stream_read (request->stream, buffer, sizeof buffer) > 0 ||
         g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
handle (SkServer *server, const char *method, const char *target, const char *body, gsize size)
{
  g_autoptr (SkRequest) request = sk_request_new (server, SK_ACCESS_OPEN, target);
  g_autofree char *header = g_strstrip (g_strndup (body, size));

  request->method = method;
  request->host = "localhost";
  request->authorization = "Bearer " TOKEN;
  request->last_event_id = header;
  request->language = size % SK_N_LANGUAGES;
  request->body = g_string_new_len (body, (gssize) size);
  sk_router_dispatch (request);
  sk_join_requests_answer (sk_server_join_requests (server), size % 2, NULL);
  while (!sk_request_is_answered (request) && !request->is_long_lived)
    g_main_context_iteration (NULL, TRUE);
  if (request->content != NULL)
    check_reply (request);
  else if (request->stream != NULL)
    drain_stream (request);
}

/* Returns its first game. */
static const char *
start_contest (SkContestRegistry *registry, GString *text)
{
  const SkEntry entries[] = { { "c", .token = "c" TOKEN }, { "d", .token = "d" TOKEN } };
  const SkContestTerms terms = {
    SK_ROUND_ROBIN, 0, 2, FALSE, SK_RULES_DEFAULT, { 600000 }, 600000
  };
  SkDirector *director =
      sk_contest_registry_create (registry, NULL, "Cup", &terms, TOKEN, entries, 2, NULL);
  const SkContest *contest = sk_director_contest (director);
  const SkPairing *first;

  g_assert_true (sk_director_start (director, NULL));
  for (int i = 0; i < 2; i++)
    sk_director_attend (director, contest->entrants->pdata[i], entries[i].token);
  for (first = contest->pairings->pdata[0]; !sk_pairing_has_begun (first);)
    g_main_context_iteration (NULL, TRUE);
  for (int i = 0; i < 2; i++)
    sk_director_leave (director, contest->entrants->pdata[i]);
  g_string_replace (text, "$", contest->id.text, 1);
  return first->game.text;
}

static void
end_everything (SkLobby *lobby, SkContestRegistry *registry)
{
  g_auto (GStrv) ids = sk_archive_running_contests (sk_lobby_archive (lobby), NULL);
  g_autoptr (GPtrArray) tables = NULL;

  for (char **id = ids; *id != NULL; id++)
    g_assert_true (sk_director_stop (sk_contest_registry_find (registry, *id, NULL), FALSE, NULL));
  tables = sk_lobby_live_tables (lobby);
  for (guint i = 0; i < tables->len; i++) {
    g_assert_true (sk_table_resign (tables->pdata[i], SK_WHITE, NULL));
    g_assert_true (sk_lobby_set_deleted (lobby, sk_table_id (tables->pdata[i]), TRUE, NULL));
  }
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

/* The first line is a method and a target: under /api/v1 if it begins with "/", else a page's. The
 * rest is the body, and also the Last-Event-ID. "$" is a contest, and "@" a game in play or, for a
 * join request, an invitation. The request comes from that contest's organiser, or else from
 * White. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static SkServer *server;
  static SkLobby *lobby;
  static SkContestRegistry *registry;
  SkSetup setup = { SK_RULES_DEFAULT,
                    .seats = { { SK_SEAT_REMOTE, 0, "a" }, { SK_SEAT_REMOTE, 0, "b" } },
                    .tokens = { TOKEN } };
  const guint8 *end = memchr (data, '\n', size);
  gsize head = end ? (gsize) (end - data) : size;
  g_autofree char *line = g_strndup ((const char *) data, head);
  g_auto (GStrv) words = g_strsplit (line, " ", 2);
  g_autoptr (GString) target = g_string_new (NULL);
  g_autoptr (GString) body = g_string_new_len ((const char *) data + head, (gssize) (size - head));
  g_autoptr (SkTable) table = NULL;
  const char *game;

  if (g_strv_length (words) < 2)
    return 0;
  if (server == NULL) {
    lobby = sk_lobby_new (sk_fuzz_scratch_file (), SK_HOST_WINDOW);
    server = sk_server_new (lobby);
    registry = sk_server_contests (server);
  }
  sk_contest_registry_set_open (registry, TRUE);
  g_string_printf (target, "%s%s", *words[1] == '/' ? SK_API_PREFIX : "/", words[1]);
  if (g_str_has_prefix (words[1], "/knock"))
    setup.seats[SK_BLACK] = (SkSeat){ SK_SEAT_REMOTE, .invited = TRUE };
  table = strchr (words[1], '$') ? NULL : sk_lobby_create (lobby, &setup, NULL);
  if (table != NULL && sk_table_status (table) == SK_STATUS_WAITING)
    sk_join_requests_open (sk_server_join_requests (server), table, G_MAXINT);
  game = table ? sk_table_id (table) : start_contest (registry, target);
  g_string_replace (target, "@", game, 0);
  g_string_replace (body, "@", game, 0);
  handle (server, words[0], target->str, body->str, body->len);
  end_everything (lobby, registry);
  sk_contest_registry_set_open (registry, FALSE);
  return 0;
}
