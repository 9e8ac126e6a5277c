/* The server as the window uses it: two listeners that come and go, and links to hand out. */
#include "api/client/nearby/advertisement.h"
#include "api/server/server.h"
#include "tests/support/scratch.h"

typedef struct {
  char *path;
  SkLobby *lobby;
  SkServer *server;
  SkTable *table; /* The host, and a seat for an invited friend */
} Host;

static void
start (Host *host)
{
  g_autofree char *key_path = g_strconcat (host->path, ".key", NULL);
  GError *error = NULL;

  host->lobby = sk_lobby_new (host->path, SK_HOST_WINDOW);
  host->server = sk_server_new (host->lobby);
  g_assert_true (sk_server_load_key (host->server, key_path, NULL));
  for (SkAccess access = SK_ACCESS_OPEN; access <= SK_ACCESS_KEYED; access++)
    sk_server_listen (host->server, access, "127.0.0.1", 0, &error);
  g_assert_no_error (error);
}

static void
set_up (Host *host, gconstpointer unused)
{
  SkSetup setup = { SK_RULES_DEFAULT, .seats[SK_BLACK] = { SK_SEAT_REMOTE, .invited = TRUE } };

  host->path = sk_scratch_new_archive ();
  start (host);
  host->table = sk_lobby_create (host->lobby, &setup, NULL);
}

static void
quit (Host *host)
{
  sk_server_free (host->server);
  g_assert_finalize_object (host->lobby);
  g_assert_finalize_object (host->table);
}

static void
tear_down (Host *host, gconstpointer unused)
{
  quit (host);
  sk_scratch_remove_archive (host->path);
  g_free (host->path);
}

/* A POST if there is a @body. */
static GSocketConnection *
send_request (Host *host, SkAccess access, const char *path, const char *bearer, const char *body)
{
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, NULL);
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string ("127.0.0.1", sk_server_port (host->server, access));
  GSocketConnection *connection =
      g_socket_client_connect (client, G_SOCKET_CONNECTABLE (address), NULL, NULL);

  g_assert_true (g_output_stream_printf (
      g_io_stream_get_output_stream (G_IO_STREAM (connection)), NULL, NULL, NULL,
      "%s /api/v1%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: "
      "%zu\r\n\r\n%s",
      body ? "POST" : "GET", path, bearer, body ? strlen (body) : 0, body ? body : ""));
  return connection;
}

static int
await_status (GSocketConnection *connection)
{
  GSocket *socket = g_socket_connection_get_socket (connection);
  char start[4096] = "";

  while (g_socket_condition_check (socket, G_IO_IN) == 0)
    g_main_context_iteration (NULL, FALSE);
  g_socket_receive (socket, start, sizeof start - 1, NULL, NULL);
  return (int) g_ascii_strtoll (start + strlen ("HTTP/1.1 "), NULL, 10);
}

static int
call (Host *host, SkAccess access, const char *path, const char *bearer, const char *body)
{
  g_autoptr (GSocketConnection) connection = send_request (host, access, path, bearer, body);

  return await_status (connection);
}

/* Returns the friend's token. */
static char *
seat_friend (Host *host)
{
  g_autofree char *link = sk_server_invite_link (host->server, host->table, NULL, NULL);
  g_autofree char *body =
      g_strdup_printf ("{\"name\": \"friend\", \"game\": \"%s\"}", sk_table_id (host->table));

  g_assert_cmpint (call (host, SK_ACCESS_KEYED, "/join", strchr (link, '#') + 1, body), ==, 200);
  return g_strdup (strchr (link, '#') + 1);
}

static void
test_listeners_are_independent (Host *host, gconstpointer unused)
{
  g_autofree char *link = sk_server_dashboard_link (host->server, SK_ACCESS_KEYED, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (call (host, SK_ACCESS_KEYED, "/", "", NULL), ==, 401);
  g_assert_cmpint (call (host, SK_ACCESS_KEYED, "/", strchr (link, '#') + 1, NULL), ==, 200);
  g_assert_cmpint (call (host, SK_ACCESS_KEYED, "/join", strchr (link, '#') + 1, "{}"), ==, 403);

  sk_server_listen (host->server, SK_ACCESS_KEYED, "127.0.0.1",
                    sk_server_port (host->server, SK_ACCESS_OPEN), &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE);
  g_assert_null (sk_server_url (host->server, SK_ACCESS_KEYED));
  g_assert_cmpint (call (host, SK_ACCESS_OPEN, "/", "", NULL), ==, 200);
}

static void
test_an_invitation_outlives_the_host (Host *host, gconstpointer unused)
{
  g_autofree char *id = g_strdup (sk_table_id (host->table));
  g_autofree char *token = seat_friend (host);
  g_autofree char *expected = g_strdup_printf ("https://example.org/play/%s#%s", id, token);
  g_autofree char *link = NULL;

  quit (host);
  start (host);
  host->table = sk_lobby_load (host->lobby, id, NULL);
  g_assert_true (sk_server_set_public_url (host->server, " HTTPS://Example.org:443/", NULL));
  link = sk_server_invite_link (host->server, host->table, NULL, NULL);
  g_assert_cmpstr (link, ==, expected);
}

static void
test_a_friend_leaves_and_returns (Host *host, gconstpointer unused)
{
  g_autofree char *token = seat_friend (host);
  g_autofree char *path = g_strconcat ("/events?game=", sk_table_id (host->table), NULL);

  g_assert_true (sk_table_is_connected (host->table, SK_BLACK));
  g_assert_cmpint (call (host, SK_ACCESS_KEYED, path, token, NULL), ==, 200);
  while (sk_table_is_connected (host->table, SK_BLACK))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (call (host, SK_ACCESS_KEYED, path, token, NULL), ==, 200);
  g_assert_true (sk_table_is_connected (host->table, SK_BLACK));
}

static void
stop_keyed (Host *host)
{
  sk_server_stop (host->server, SK_ACCESS_KEYED);
}

static void
test_stopping_inside_a_request (Host *host, gconstpointer unused)
{
  g_autofree char *token = seat_friend (host);
  g_autofree char *events = g_strconcat ("/events?game=", sk_table_id (host->table), NULL);
  g_autofree char *resign = g_strconcat ("/games/", sk_table_id (host->table), "/resign", NULL);
  g_autoptr (GSocketConnection) stream = send_request (host, SK_ACCESS_KEYED, events, token, NULL);

  g_assert_cmpint (await_status (stream), ==, 200);
  g_signal_connect_swapped (host->lobby, "table-ended", G_CALLBACK (stop_keyed), host);
  g_assert_cmpint (call (host, SK_ACCESS_KEYED, resign, token, ""), ==, 200);
  g_assert_null (sk_server_url (host->server, SK_ACCESS_KEYED));
}

/* Its token is derived from @name. */
static GSocketConnection *
send_join_request (Host *host, const char *name)
{
  g_autofree char *body =
      g_strdup_printf ("{\"game\": \"%s\", \"name\": \"%s\", \"token\": \"%s\"}",
                       sk_table_id (host->table), name, sk_token_derive (name, "").text);

  return send_request (host, SK_ACCESS_KEYED, "/knock", "", body);
}

/* Returns once the server has queued or answered the request. */
static GSocketConnection *
ask_to_join (Host *host, const char *name)
{
  SkJoinRequests *join_requests = sk_server_join_requests (host->server);
  int before = sk_join_requests_count (join_requests);
  GSocketConnection *connection = send_join_request (host, name);

  while (sk_join_requests_count (join_requests) == before &&
         g_socket_condition_check (g_socket_connection_get_socket (connection), G_IO_IN) == 0)
    g_main_context_iteration (NULL, FALSE);
  return connection;
}

static int
status_of_join_request (Host *host, const char *name)
{
  g_autoptr (GSocketConnection) connection = ask_to_join (host, name);

  return await_status (connection);
}

static void
test_the_host_answers_join_requests (Host *host, gconstpointer unused)
{
  SkJoinRequests *join_requests = sk_server_join_requests (host->server);
  g_autoptr (GSocketConnection) refused = NULL, admitted = NULL, late = NULL;

  g_assert_cmpint (status_of_join_request (host, "Joko"), ==, 404);
  sk_join_requests_open (join_requests, host->table, G_MAXINT);
  g_assert_cmpint (status_of_join_request (host, "Computer 3"), ==, 403);
  refused = ask_to_join (host, "Joko");
  admitted = ask_to_join (host, "Sari");
  late = ask_to_join (host, "Dewi");
  g_assert_cmpint (status_of_join_request (host, "SARI"), ==, 409);

  g_assert_cmpstr (sk_join_requests_first (join_requests), ==, "Joko");
  g_assert_true (sk_join_requests_answer (join_requests, FALSE, NULL));
  g_assert_cmpint (await_status (refused), ==, 403);
  g_assert_cmpint (status_of_join_request (host, "joko"), ==, 403);

  g_assert_true (sk_join_requests_answer (join_requests, TRUE, NULL));
  g_assert_cmpint (await_status (admitted), ==, 200);
  g_assert_cmpint (await_status (late), ==, 404);
  g_assert_cmpstr (sk_table_seat (host->table, SK_BLACK)->name, ==, "Sari");
  g_assert_null (sk_join_requests_table (join_requests));
  g_assert_cmpint (status_of_join_request (host, "Sari"), ==, 200);
}

static void
test_a_second_poll_replaces_the_first (Host *host, gconstpointer unused)
{
  SkJoinRequests *join_requests = sk_server_join_requests (host->server);
  g_autoptr (GSocketConnection) first = NULL, second = NULL;

  sk_join_requests_open (join_requests, host->table, G_MAXINT);
  first = ask_to_join (host, "Sari");
  second = send_join_request (host, "Sari");
  g_assert_cmpint (await_status (first), ==, 204);
  g_assert_cmpint (sk_join_requests_count (join_requests), ==, 1);
  g_assert_true (sk_join_requests_answer (join_requests, TRUE, NULL));
  g_assert_cmpint (await_status (second), ==, 200);
}

static void
test_join_requests_are_bounded (Host *host, gconstpointer unused)
{
  SkJoinRequests *join_requests = sk_server_join_requests (host->server);
  g_autoptr (GSocketConnection) waiting = NULL;

  sk_join_requests_open (join_requests, host->table, G_MAXINT);
  for (int i = 0; i < SK_MAX_JOIN_REQUESTS; i++) {
    GSocketConnection *connection = ask_to_join (host, "Joko");

    g_assert_cmpint (sk_join_requests_count (join_requests), ==, 1);
    g_object_unref (connection);
    while (sk_join_requests_count (join_requests) > 0)
      g_main_context_iteration (NULL, TRUE);
  }
  g_assert_cmpint (status_of_join_request (host, "Sari"), ==, 503);

  sk_join_requests_open (join_requests, host->table, 1);
  for (int i = 0; i <= SK_MAX_JOIN_REQUESTS; i++)
    g_assert_cmpint (status_of_join_request (host, "Sari"), ==, 409);

  sk_join_requests_open (join_requests, host->table, G_MAXINT);
  waiting = ask_to_join (host, "Sari");
  sk_server_stop (host->server, SK_ACCESS_KEYED);
  g_assert_null (sk_join_requests_table (join_requests));
}

/* The table's notice as it reads with @entry, which counts, put first. */
static gboolean
read_notice (Host *host, const char *entry, const char *address, SkAdvertisement *notice)
{
  g_autoptr (GVariant) written = g_variant_ref_sink (sk_advertisement_write (host->table));
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aay"));
  g_autoptr (GVariant) text = NULL;

  g_variant_builder_add_value (
      &builder, g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, entry, strlen (entry), 1));
  for (gsize i = 0; i < g_variant_n_children (written); i++) {
    g_autoptr (GVariant) child = g_variant_get_child_value (written, i);

    g_variant_builder_add_value (&builder, child);
  }
  text = g_variant_ref_sink (g_variant_builder_end (&builder));
  return sk_advertisement_read (text, "laptop.local", address, 7873, notice);
}

static void
test_notices_are_checked (Host *host, gconstpointer unused)
{
  static const char *const faults[] = { "game=../join",  "game=",  "name=a\nb",
                                        "name=\xff",     "size=7", "initial_ms=-1",
                                        "steps=sideways" };
  SkAdvertisement notice;

  g_assert_true (read_notice (host, "", "192.0.2.1", &notice));
  g_assert_cmpstr (notice.link.origin, ==, "http://192.0.2.1:7873");
  g_assert_cmpstr (notice.link.id.text, ==, sk_table_id (host->table));
  g_assert_cmpstr (notice.host, ==, "laptop");
  g_assert_true (sk_rules_equal (&notice.rules, &SK_RULES_DEFAULT));
  g_assert_true (read_notice (host, "NAME=Budi", "192.0.2.1", &notice));
  g_assert_cmpstr (notice.host, ==, "Budi");

  g_assert_false (read_notice (host, "", "127.0.0.1", &notice));
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    g_assert_false (read_notice (host, faults[i], "192.0.2.1", &notice));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/server/listeners-are-independent", Host, NULL, set_up,
              test_listeners_are_independent, tear_down);
  g_test_add ("/server/an-invitation-outlives-the-host", Host, NULL, set_up,
              test_an_invitation_outlives_the_host, tear_down);
  g_test_add ("/server/a-friend-leaves-and-returns", Host, NULL, set_up,
              test_a_friend_leaves_and_returns, tear_down);
  g_test_add ("/server/stopping-inside-a-request", Host, NULL, set_up,
              test_stopping_inside_a_request, tear_down);
  g_test_add ("/server/the-host-answers-join-requests", Host, NULL, set_up,
              test_the_host_answers_join_requests, tear_down);
  g_test_add ("/server/a-second-poll-replaces-the-first", Host, NULL, set_up,
              test_a_second_poll_replaces_the_first, tear_down);
  g_test_add ("/server/join-requests-are-bounded", Host, NULL, set_up,
              test_join_requests_are_bounded, tear_down);
  g_test_add ("/server/notices-are-checked", Host, NULL, set_up, test_notices_are_checked,
              tear_down);
  return g_test_run ();
}
