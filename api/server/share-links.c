/* Makes the links that the host hands out: to the dashboard, and to an invited seat. */
#include "api/server/http/listener.h"
#include "api/server/server.h"

static char *
keyed_url (SkServer *self, const char *address)
{
  const SkListener *listener = self->listeners[SK_ACCESS_KEYED];
  g_auto (GStrv) addresses = NULL;

  if (address != NULL)
    return sk_address_url (address, listener->port);
  if (self->public_url != NULL)
    return g_strdup (self->public_url);
  if (!g_inet_address_get_is_any (listener->address))
    return g_strdup (listener->url);
  addresses = sk_network_addresses ();
  return sk_address_url (addresses[0] ? addresses[0] : "127.0.0.1", listener->port);
}

char *
sk_server_dashboard_link (SkServer *self, SkAccess access, const char *address)
{
  g_autofree char *url = NULL;

  g_return_val_if_fail (self->listeners[access] != NULL, NULL);

  if (access == SK_ACCESS_OPEN && !self->hides_private_games)
    return g_strconcat (sk_server_url (self, access), "/", NULL);
  url = access == SK_ACCESS_OPEN ? g_strdup (sk_server_url (self, access))
                                 : keyed_url (self, address);
  return g_strconcat (url, "/#", self->watch_key.text, NULL);
}

char *
sk_server_invite_link (SkServer *self, SkTable *table, const char *address, GError **error)
{
  g_autofree char *purpose = g_strconcat ("invite ", sk_table_id (table), NULL);
  g_autofree char *url = NULL;
  SkToken token;

  g_return_val_if_fail (self->listeners[SK_ACCESS_KEYED] != NULL, NULL);

  token = sk_token_derive (self->key, purpose);
  url = keyed_url (self, address);
  if (sk_table_side_of_token (table, token.text) == SK_NOBODY &&
      !sk_table_invite (table, token.text, error))
    return NULL;
  return g_strconcat (url, "/play/", sk_table_id (table), "#", token.text, NULL);
}
