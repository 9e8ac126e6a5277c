/* Fuzzes a whole client with a host's replies. This file replaces api/client/soup-transport.c, so
 * nothing is ever sent. */
#include "api/client/client.h"
#include "api/client/soup-transport.h"
#include "tests/fuzz/fuzz.h"

#define ORIGIN "http://localhost:1"

struct SkClientRequest {
  SkChunkFunc callback;
  gpointer data;
};

static SkClientRequest *stream, *request;

SkClientRequest *
sk_client_request_new (const SkLink *link, const char *path, GBytes *body, SkChunkFunc callback,
                       gpointer data)
{
  SkClientRequest **latest = strstr (path, "/events?") ? &stream : &request;

  g_assert_true (g_str_equal (link->origin, ORIGIN) && g_str_has_prefix (path, "/api/v1/"));
  g_assert_true (!strpbrk (path, " \r\n") && !strpbrk (link->token, "\r\n"));
  return *latest = g_memdup2 (&(SkClientRequest){ callback, data }, sizeof (SkClientRequest));
}

void
sk_client_request_free (SkClientRequest *self)
{
  stream = stream == self ? NULL : stream;
  request = request == self ? NULL : request;
  g_free (self);
}

void
sk_client_request_forget_connections (void)
{
}

static void
deliver (SkClientRequest *target, guint status, const char *text)
{
  g_autoptr (GBytes) chunk = g_bytes_new (text, strlen (text));

  if (target != NULL)
    target->callback (target->data, (SkReplyHead){ status }, chunk, NULL);
}

static SkTable *
make_table (gpointer data, SkSetup *setup, SkSide side, GError **error)
{
  if (side != SK_NOBODY)
    setup->seats[side].kind = SK_SEAT_PERSON;
  return sk_table_new_unkept (setup);
}

static void
carry_on (SkClient *client)
{
  if (sk_client_state (client)->stage == SK_CLIENT_READY)
    sk_client_join (client, &(SkJoinOptions){ "Sari" });
  else if (sk_client_is_between_games (client) && sk_client_state (client)->side != SK_NOBODY)
    sk_client_play_on (client);
}

/* "STATUS BODY" is the reply to the latest request, and any other line is the event stream's. */
static void
follow (const char *text, char **lines)
{
  g_autoptr (SkClient) client = NULL;
  SkLink link;

  g_assert_true (sk_link_parse (text, &link, NULL));
  client = sk_client_new (&link, make_table, NULL);
  sk_client_load_preview (client);
  for (; *lines; lines++) {
    char *body;
    guint status = (guint) g_ascii_strtoull (*lines, &body, 10);

    carry_on (client);
    deliver (status ? request : stream, status ? status : 200, body);
    deliver (status ? request : stream, status ? status : 200, status ? "" : "\n");
  }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_auto (GStrv) lines = sk_fuzz_lines (data, size);

  follow (ORIGIN "/play/k3v9x2ab#AAAAAAAAAAAAAAAAAAAAAAAA", lines);
  follow (ORIGIN "/contest/k3v9x2ab#AAAAAAAAAAAAAAAAAAAAAAAA", lines);
  return 0;
}
