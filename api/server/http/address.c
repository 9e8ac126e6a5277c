#include "api/server/http/address.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

GInetAddress *
sk_address_parse (const char *address)
{
  g_autofree char *bare = NULL;

  if (g_ascii_strcasecmp (address, "localhost") == 0)
    return g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  if (address[0] == '[' && g_str_has_suffix (address, "]"))
    address = bare = g_strndup (address + 1, strlen (address) - 2);
  return g_inet_address_new_from_string (address);
}

gboolean
sk_address_is_loopback (const char *address)
{
  g_autoptr (GInetAddress) parsed = sk_address_parse (address);

  return parsed != NULL && g_inet_address_get_is_loopback (parsed);
}

char *
sk_address_network (GInetAddress *address)
{
  struct in6_addr bytes = IN6ADDR_ANY_INIT;
  g_autoptr (GInetAddress) network = NULL;
  g_autofree char *text = NULL;

  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4)
    return g_inet_address_to_string (address);
  memcpy (&bytes, g_inet_address_to_bytes (address), sizeof bytes);
  if (IN6_IS_ADDR_V4MAPPED (&bytes)) {
    network = g_inet_address_new_from_bytes (bytes.s6_addr + 12, G_SOCKET_FAMILY_IPV4);
    return g_inet_address_to_string (network);
  }
  memset (bytes.s6_addr + 8, 0, 8);
  network = g_inet_address_new_from_bytes (bytes.s6_addr, G_SOCKET_FAMILY_IPV6);
  text = g_inet_address_to_string (network);
  return g_strconcat (text, "/64", NULL);
}

GInetAddress *
sk_address_parse_forwarded (const char *header)
{
  const char *comma = strrchr (header, ',');
  g_autofree char *last = g_strstrip (g_strdup (comma ? comma + 1 : header));
  /* Some proxies add the port. */
  g_autoptr (GSocketConnectable) parsed = g_network_address_parse (last, 0, NULL);

  return parsed ? g_inet_address_new_from_string (
                      g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed)))
                : NULL;
}

char *
sk_address_url (const char *address, int port)
{
  return g_uri_join (G_URI_FLAGS_NONE, "http", NULL, address, port, "", NULL, NULL);
}

char *
sk_origin_parse (const char *url)
{
  g_autoptr (GUri) uri = g_uri_parse (url, G_URI_FLAGS_SCHEME_NORMALIZE, NULL);
  g_autofree char *host = NULL;
  gboolean secure;

  if (uri == NULL || g_uri_get_host (uri) == NULL || *g_uri_get_host (uri) == '\0' ||
      g_uri_get_userinfo (uri) || strlen (g_uri_get_path (uri)) > 1 || g_uri_get_query (uri) ||
      g_uri_get_fragment (uri))
    return NULL;
  secure = strcmp (g_uri_get_scheme (uri), "https") == 0;
  host = g_ascii_strdown (g_uri_get_host (uri), -1);
  if ((!secure && strcmp (g_uri_get_scheme (uri), "http") != 0) ||
      host[strspn (host, G_CSET_a_2_z G_CSET_DIGITS "-._:")] != '\0')
    return NULL;
  return g_uri_join (G_URI_FLAGS_NONE, g_uri_get_scheme (uri), NULL, host,
                     g_uri_get_port (uri) == (secure ? 443 : 80) ? -1 : g_uri_get_port (uri), "",
                     NULL, NULL);
}

/* Other devices can seldom be reached through a tunnel, or the bridge of a container or a virtual
 * machine. */
static gboolean
is_virtual (const struct ifaddrs *interface)
{
  return (interface->ifa_flags & IFF_POINTOPOINT) ||
         g_regex_match_simple ("^(docker|br-|virbr|veth|lxc|lxd|podman|cni|vbox|vmnet)",
                               interface->ifa_name, 0, 0);
}

GStrv
sk_network_addresses (void)
{
  const guint wanted = IFF_UP | IFF_RUNNING;
  GPtrArray *addresses = g_ptr_array_new ();
  struct ifaddrs *interfaces = NULL;
  int likely = 0;

  getifaddrs (&interfaces);
  for (const struct ifaddrs *at = interfaces; at != NULL; at = at->ifa_next) {
    g_autoptr (GInetAddress) address = NULL;

    if (at->ifa_addr == NULL || at->ifa_addr->sa_family != AF_INET ||
        (at->ifa_flags & (wanted | IFF_LOOPBACK)) != wanted)
      continue;
    address = g_inet_address_new_from_bytes (
        (guint8 *) &((struct sockaddr_in *) at->ifa_addr)->sin_addr, G_SOCKET_FAMILY_IPV4);
    g_ptr_array_insert (
        addresses, is_virtual (at) || g_inet_address_get_is_link_local (address) ? -1 : likely++,
        g_inet_address_to_string (address));
  }
  g_clear_pointer (&interfaces, freeifaddrs);
  g_ptr_array_add (addresses, NULL);
  return (GStrv) g_ptr_array_free (addresses, FALSE);
}
