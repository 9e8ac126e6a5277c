#include "api/server/http/host-and-origin.h"

#include "api/server/http/error-reply.h"
#include "core/base/translate.h"

/* No web site can own these names, so they cannot be used for DNS rebinding. */
static gboolean
is_own_host (const char *host, GInetAddress *own)
{
  g_autoptr (GInetAddress) named = sk_address_parse (host);
  g_autofree char *local = named ? NULL : g_strconcat (g_get_host_name (), ".local", NULL);

  if (named == NULL)
    return g_ascii_strcasecmp (host, g_get_host_name ()) == 0 ||
           g_ascii_strcasecmp (host, local) == 0;
  return g_inet_address_get_is_loopback (named) || g_inet_address_get_is_any (named) ||
         g_inet_address_equal (named, own);
}

static char *
host_origin (const SkRequest *request)
{
  g_autofree char *url = g_strconcat ("http://", request->host, NULL);

  return sk_origin_parse (url);
}

static const char *
public_url (const SkRequest *request)
{
  return request->access == SK_ACCESS_KEYED ? request->server->public_url : NULL;
}

static char *
host_of (const char *origin, int *port)
{
  char *host = NULL;

  if (origin != NULL)
    g_uri_split_network (origin, G_URI_FLAGS_NONE, NULL, &host, port, NULL);
  return host;
}

/* The port is not compared, since a tunnel changes it. */
static gboolean
names_public_host (const SkRequest *request)
{
  g_autofree char *origin = host_origin (request);
  g_autofree char *host = host_of (origin, NULL);
  g_autofree char *public_host = host_of (public_url (request), NULL);

  return host != NULL && g_strcmp0 (host, public_host) == 0;
}

static gboolean
host_is_allowed (const SkRequest *request, GInetAddress *own)
{
  g_autofree char *origin = host_origin (request);
  g_autofree char *host = host_of (origin, NULL);

  return host != NULL && (names_public_host (request) || is_own_host (host, own));
}

static gboolean
origin_is_allowed (const SkRequest *request, GInetAddress *own, int own_port)
{
  g_autofree char *origin = sk_origin_parse (request->origin);
  g_autofree char *same = host_origin (request);
  int port = -1;
  g_autofree char *host = host_of (origin, &port);

  return host != NULL &&
         (g_strcmp0 (origin, same) == 0 || g_strcmp0 (origin, public_url (request)) == 0 ||
          g_ptr_array_find_with_equal_func (request->server->origins, origin, g_str_equal, NULL) ||
          (g_str_has_prefix (origin, "http:") && port == own_port && is_own_host (host, own)));
}

static gboolean
is_plain_loopback (const char *host)
{
  const char *port = g_str_has_prefix (host, "127.0.0.1:") ? host + strlen ("127.0.0.1:") : "";

  return g_ascii_string_to_unsigned (port, 10, 1, G_MAXUINT16, NULL, NULL);
}

gboolean
sk_request_share_reply (SkRequest *request, GInetAddress *address, int port)
{
  if (request->origin == NULL || !origin_is_allowed (request, address, port))
    return FALSE;
  sk_request_add_header (request, "Access-Control-Allow-Origin", request->origin);
  sk_request_add_header (request, "Access-Control-Expose-Headers", "Retry-After, Location");
  sk_request_add_header (request, "Vary", "Origin");
  return TRUE;
}

gboolean
sk_request_check_origin (SkRequest *request, GInetAddress *address, int port)
{
  if (request->host == NULL)
    return sk_refuse (request, 400, "malformed", N_ ("The request has no Host header."));
  /* Nearly every bot sends this host, and parsing a host costs as much as making the reply. */
  if (!is_plain_loopback (request->host) && !host_is_allowed (request, address))
    return sk_refuse (
        request, 403, "wrong-host",
        N_ ("The server is not known by that host name. Its owner can set a public URL."));
  if (request->origin != NULL && !sk_request_share_reply (request, address, port))
    return sk_refuse (request, 403, "wrong-origin",
                      N_ ("Pages from that origin may not use this server."));
  return TRUE;
}

static char *
url_of_listener (const SkRequest *request, SkAccess access)
{
  const SkServer *server = request->server;
  g_autofree char *origin = host_origin (request);
  g_autofree char *host = host_of (origin, NULL);
  g_auto (GStrv) addresses = NULL;

  if (access == SK_ACCESS_KEYED && server->public_url != NULL)
    return g_strdup (server->public_url);
  /* A user who opened the page as localhost still wants links that work on other devices. */
  if (access == SK_ACCESS_KEYED && server->network_port != 0 && sk_address_is_loopback (host))
    addresses = sk_network_addresses ();
  return addresses && addresses[0] ? sk_address_url (addresses[0], server->network_port)
                                   : g_steal_pointer (&origin);
}

char *
sk_request_base_url (const SkRequest *request)
{
  return url_of_listener (request, request->access);
}

char *
sk_request_widest_url (const SkRequest *request)
{
  return url_of_listener (request,
                          request->server->network_port ? SK_ACCESS_KEYED : request->access);
}

gboolean
sk_request_is_from_host (const SkRequest *request)
{
  /* A proxy on this machine might send no forwarding header. */
  return request->from_this_machine && !names_public_host (request);
}
