#include "api/client/proxy.h"

#include "api/server/http/address.h"

gboolean
sk_link_may_use_proxy (const SkLink *link)
{
  g_autofree char *host = NULL;
  g_autoptr (GInetAddress) address = NULL;

  if (!g_str_has_prefix (link->origin, "https:") ||
      !g_uri_split_network (link->origin, G_URI_FLAGS_NONE, NULL, &host, NULL, NULL))
    return FALSE;
  address = sk_address_parse (host);
  if (address == NULL)
    return strchr (host, '.') != NULL && !g_str_has_suffix (host, ".local") &&
           !g_str_has_suffix (host, ".localhost");
  /* GLib's "site-local" leaves out IPv6's unique local addresses, fc00::/7. */
  return !g_inet_address_get_is_loopback (address) && !g_inet_address_get_is_link_local (address) &&
         !g_inet_address_get_is_site_local (address) && !g_str_has_prefix (host, "fc") &&
         !g_str_has_prefix (host, "fd");
}
