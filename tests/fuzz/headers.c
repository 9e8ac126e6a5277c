/* Fuzzes the checks of a request's headers. */
#include "api/server/http/authorization.h"
#include "api/server/http/host-and-origin.h"
#include "api/server/http/request-fields.h"
#include "api/server/server.h"
#include "tests/fuzz/fuzz.h"

/* The lines are a request's target and its Host, Origin, Authorization and Accept-Language. The
 * Host serves as X-Forwarded-For too. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static SkServer *server;
  g_autoptr (GInetAddress) address = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  g_auto (GStrv) lines = sk_fuzz_lines (data, size);
  g_autoptr (SkRequest) request = NULL;
  g_autoptr (GInetAddress) client = NULL;
  g_autofree char *origin = NULL, *again = NULL;

  if (g_strv_length (lines) < 5)
    return 0;
  if (server == NULL)
    server = sk_server_new (sk_lobby_new (NULL, SK_HOST_SERVER));
  request = sk_request_new (server, SK_ACCESS_KEYED, lines[0]);
  request->method = "GET";
  request->host = lines[1];
  request->origin = lines[2];
  request->authorization = lines[3];
  sk_request_choose_language (request, lines[4]);
  if (sk_request_check_origin (request, address, 7873) && sk_fields_parse_query (request)) {
    sk_access_identify (request);
    g_assert_false (sk_access_has_key (request));
  }

  client = sk_address_parse_forwarded (lines[1]);
  if (client != NULL)
    g_free (sk_address_network (client));

  origin = sk_origin_parse (lines[2]);
  again = origin ? sk_origin_parse (origin) : NULL;
  g_assert_cmpstr (again, ==, origin);
  return 0;
}
