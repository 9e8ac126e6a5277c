#include "api/client/link.h"

#include "api/server/http/address.h"
#include "core/base/translate.h"

#define MAX_TEXT 4096

static const char *const paths[] = { "/", "/play/", "/contest/" };

gboolean
sk_link_read_id (const char *text, SkGameId *id)
{
  gsize length = strspn (text, G_CSET_a_2_z G_CSET_DIGITS);

  if (length == 0 || length >= sizeof id->text || text[length] != '\0')
    return FALSE;
  g_strlcpy (id->text, text, sizeof id->text);
  return TRUE;
}

gboolean
sk_link_set_token (SkLink *link, const char *text)
{
  gsize length = strspn (text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-._~+/=");

  if (length >= sizeof link->token || text[length] != '\0')
    return FALSE;
  g_strlcpy (link->token, text, sizeof link->token);
  return TRUE;
}

/* Returns the URL in a message, without any punctuation that follows it. */
static char *
find_url (const char *text)
{
  g_autoptr (GRegex) url =
      g_regex_new ("https?://[^\\s<>\"“”]*[^\\s<>\"“”'.,;!)]", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *bare = g_strstrip (g_strdup (text));

  if (g_regex_match (url, text, 0, &match))
    return g_match_info_fetch (match, 0);
  /* A word with no dot or colon is not taken for a host name. */
  return strpbrk (bare, ".:") && !strstr (bare, "://") ? g_strconcat ("http://", bare, NULL) : NULL;
}

static gboolean
is_text (const char *text)
{
  return strnlen (text, MAX_TEXT) < MAX_TEXT && g_utf8_validate (text, -1, NULL);
}

static gboolean
read_origin (GUri *uri, const char *scheme, SkLink *link)
{
  g_autofree char *url = g_uri_join (G_URI_FLAGS_NONE, scheme, NULL, g_uri_get_host (uri),
                                     g_uri_get_port (uri), "", NULL, NULL);
  g_autofree char *origin = sk_origin_parse (url);

  return origin != NULL && g_uri_get_userinfo (uri) == NULL &&
         g_strlcpy (link->origin, origin, sizeof link->origin) < sizeof link->origin;
}

static gboolean
read_path (const char *text, SkLink *link)
{
  g_autofree char *path = g_strndup (text, strlen (text) - g_str_has_suffix (text, "/"));

  for (link->kind = SK_LINK_CONTEST; link->kind != SK_LINK_SERVER; link->kind--)
    if (g_str_has_prefix (path, paths[link->kind]))
      return sk_link_read_id (path + strlen (paths[link->kind]), &link->id);
  return *path == '\0' || strcmp (path, "/api/v1") == 0;
}

gboolean
sk_link_parse (const char *text, SkLink *link, GError **error)
{
  g_autofree char *url = is_text (text) ? find_url (text) : NULL;
  g_autoptr (GUri) uri = url ? g_uri_parse (url, G_URI_FLAGS_ENCODED_QUERY, NULL) : NULL;

  *link = (SkLink){ 0 };
  if (uri == NULL || !read_origin (uri, g_uri_get_scheme (uri), link))
    return sk_client_fail (error, SK_CLIENT_ERROR_LINK,
                           N_ ("That is not a link. One begins with “http://” or “https://”."),
                           NULL);
  if (!read_path (g_uri_get_path (uri), link) ||
      (g_uri_get_fragment (uri) && !sk_link_set_token (link, g_uri_get_fragment (uri))))
    return sk_client_fail (
        error, SK_CLIENT_ERROR_LINK,
        N_ ("That is not a link to a game or a contest. Check that you copied all of it."), NULL);
  return TRUE;
}

static SkReach
reach_of_host (const char *host)
{
  g_autoptr (GInetAddress) address = sk_address_parse (host);

  if (address ? g_inet_address_get_is_loopback (address) : g_str_has_suffix (host, ".localhost"))
    return SK_REACH_THIS_COMPUTER;
  if (address == NULL)
    return g_regex_match_simple ("^[^.]*$|\\.(local|lan|internal|home\\.arpa)$", host, 0, 0)
               ? SK_REACH_SAME_NETWORK
               : SK_REACH_ANYWHERE;
  /* GLib's "site-local" leaves out IPv6's unique local addresses, fc00::/7. */
  return g_inet_address_get_is_link_local (address) || g_inet_address_get_is_site_local (address) ||
                 g_str_has_prefix (host, "fc") || g_str_has_prefix (host, "fd")
             ? SK_REACH_SAME_NETWORK
             : SK_REACH_ANYWHERE;
}

SkReach
sk_link_reach (const SkLink *link)
{
  g_autofree char *host = NULL;

  if (!g_uri_split_network (link->origin, G_URI_FLAGS_NONE, NULL, &host, NULL, NULL))
    return SK_REACH_THIS_COMPUTER;
  return reach_of_host (host);
}

gboolean
sk_link_may_use_proxy (const SkLink *link)
{
  return g_str_has_prefix (link->origin, "https:") && sk_link_reach (link) == SK_REACH_ANYWHERE;
}

/* Returns "SCHEME://HOST[:PORT]" from @text, with "http" if it has no scheme. */
static char *
find_origin (const char *text, gboolean *has_scheme)
{
  g_autofree char *lower = g_utf8_strdown (text, -1);
  g_auto (GStrv) words = g_regex_split_simple ("[\\s\\p{Z}\\p{Cf}<>\"“”]", lower, 0, 0);
  g_autofree char *joined = g_strjoinv (NULL, words);
  g_auto (GStrv) parts = g_regex_split_simple ("(https?)(?::/*|//)", joined, 0, 0);
  char *host;

  *has_scheme = g_strv_length (parts) > 2;
  host = *has_scheme ? parts[2] : joined;
  if (strstr (host, "://") != NULL)
    return NULL;
  host[strcspn (host, "/?#")] = '\0';
  for (gsize end = strlen (host); end > 0 && strchr (".,", host[end - 1]); end--)
    host[end - 1] = '\0';
  return g_strconcat (*has_scheme ? parts[1] : "http", "://", host, NULL);
}

gboolean
sk_link_parse_server (const char *text, SkLink *link, GError **error)
{
  gboolean has_scheme;
  g_autofree char *url = is_text (text) ? find_origin (text, &has_scheme) : NULL;
  g_autoptr (GUri) uri = url ? g_uri_parse (url, G_URI_FLAGS_NONE, NULL) : NULL;
  int port = uri ? g_uri_get_port (uri) : -1;

  *link = (SkLink){ SK_LINK_SERVER };
  if (uri == NULL || !read_origin (uri, g_uri_get_scheme (uri), link))
    return sk_client_fail (error, SK_CLIENT_ERROR_LINK,
                           N_ ("That is not an address. One looks like “games.example.org”."),
                           NULL);
  if (!has_scheme && (port == 443 || (port == -1 && sk_link_reach (link) == SK_REACH_ANYWHERE)))
    read_origin (uri, "https", link);
  return TRUE;
}

char *
sk_link_text (const SkLink *link)
{
  return g_strconcat (link->origin, paths[link->kind], link->id.text, *link->token ? "#" : "",
                      link->token, NULL);
}
