#include "api/routes.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/scratch.h"

#define TOKEN "the-token-of-whites-seat"

/* The archive's files are unlinked at once, so that a crash leaves nothing behind. */
static SkLobby *
open_lobby (void)
{
  g_autofree char *path = sk_scratch_new_archive ();
  SkLobby *lobby = sk_lobby_new (path, SK_HOST_WINDOW);

  g_assert_no_error (sk_lobby_fault (lobby));
  sk_scratch_remove_archive (path);
  return lobby;
}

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
handle (SkServer *server, const char *method, const char *target, const char *body, gsize size)
{
  g_autoptr (SkRequest) request = sk_request_new (server, SK_ACCESS_OPEN, target);

  request->method = method;
  request->host = "localhost";
  request->authorization = "Bearer " TOKEN;
  request->language = size % SK_N_LANGUAGES;
  request->body = g_string_new_len (body, (gssize) size);
  sk_route (request);
  if (request->content != NULL)
    check_reply (request);
}

static void
end_every_game (SkLobby *lobby)
{
  g_autoptr (GPtrArray) tables = sk_lobby_live_tables (lobby);

  for (guint i = 0; i < tables->len; i++) {
    g_assert_true (sk_table_resign (tables->pdata[i], SK_WHITE, NULL));
    g_assert_true (sk_lobby_set_deleted (lobby, sk_table_id (tables->pdata[i]), TRUE, NULL));
  }
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

/* The first line is a method and a target under /api/v1, in which "@" is a game in play; the rest
 * is the body. The request comes from White. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static SkServer *server;
  static SkLobby *lobby;
  SkSetup setup = { SK_RULES_DEFAULT,
                    .seats = { { SK_SEAT_REMOTE, 0, "a" }, { SK_SEAT_REMOTE, 0, "b" } },
                    .tokens = { TOKEN } };
  const guint8 *end = memchr (data, '\n', size);
  gsize head = end ? (gsize) (end - data) : size;
  g_autofree char *line = g_strndup ((const char *) data, head);
  g_auto (GStrv) words = g_strsplit (line, " ", 2);
  g_autoptr (GString) target = g_string_new (SK_API_PREFIX);
  g_autoptr (SkTable) table = NULL;

  if (g_strv_length (words) < 2)
    return 0;
  if (server == NULL) {
    lobby = open_lobby ();
    server = sk_server_new (lobby);
  }
  table = sk_lobby_create (lobby, &setup, NULL);
  g_string_replace (g_string_append (target, words[1]), "@", sk_table_id (table), 0);
  handle (server, words[0], target->str, (const char *) data + head, size - head);
  end_every_game (lobby);
  return 0;
}
