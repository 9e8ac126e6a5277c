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
read_origin (GUri *uri, SkLink *link)
{
  g_autofree char *url = g_uri_join (G_URI_FLAGS_NONE, g_uri_get_scheme (uri), NULL,
                                     g_uri_get_host (uri), g_uri_get_port (uri), "", NULL, NULL);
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
  gboolean is_text = strnlen (text, MAX_TEXT) < MAX_TEXT && g_utf8_validate (text, -1, NULL);
  g_autofree char *url = is_text ? find_url (text) : NULL;
  g_autoptr (GUri) uri = url ? g_uri_parse (url, G_URI_FLAGS_ENCODED_QUERY, NULL) : NULL;

  *link = (SkLink){ 0 };
  if (uri == NULL || !read_origin (uri, link))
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

char *
sk_link_text (const SkLink *link)
{
  return g_strconcat (link->origin, paths[link->kind], link->id.text, *link->token ? "#" : "",
                      link->token, NULL);
}
