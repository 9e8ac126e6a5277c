/* Serves what is built into the program: the OpenAPI document, the rulebook, the kit and the
 * pages. */
#include "api-resources.h"
#include "web-resources.h"

#include "api/json/rulebook.h"
#include "api/server/http/error-reply.h"
#include "api/server/http/request-fields.h"
#include "api/server/routes/routes.h"
#include "core/base/translate.h"

#define POLICY                                                                                     \
  "default-src 'none'; script-src 'self' 'sha256-%s'; style-src 'self'; img-src 'self'; "          \
  "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

void
sk_handle_rulebook (SkRequest *request, GError **error)
{
  static GBytes *cache[SK_N_LANGUAGES];
  SkLanguage language = sk_fields_language (sk_fields_of (request));

  if (cache[language] == NULL)
    cache[language] = sk_json_to_bytes (sk_json_rulebook (language));
  sk_reply (request, 200, "application/json", g_bytes_ref (cache[language]));
}

static const char *
type_of (const char *name)
{
  static const char *const types[][2] = {
    { ".html", "text/html; charset=utf-8" },     { ".css", "text/css; charset=utf-8" },
    { ".js", "text/javascript; charset=utf-8" }, { ".json", "application/json" },
    { ".py", "text/x-python; charset=utf-8" },   { ".svg", "image/svg+xml" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (name, types[i][0]))
      return types[i][1];
  return "application/octet-stream";
}

/* Returns NULL if there is no such file. */
static GBytes *
read_file (const char *folder, const char *name, const char *suffix)
{
  g_autofree char *path = g_strconcat ("/games/surakarta/", folder, "/", name, suffix, NULL);

  /* These calls make the linker keep the resources. */
  sk_api_get_resource ();
  sk_web_get_resource ();
  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

const char *
sk_page_build (void)
{
  static GBytes *id;

  if (id == NULL)
    id = read_file ("web", "build", "");
  return g_bytes_get_data (id, NULL);
}

static gboolean
accepts_gzip (const SkRequest *request)
{
  const char *accepted = request->accept_encoding;

  /* A weight of zero is a refusal. */
  return accepted != NULL && g_regex_match_simple ("(^|,)\\s*gzip\\s*($|,|;\\s*q=[0.]*[1-9])",
                                                   accepted, G_REGEX_CASELESS, 0);
}

static void
refuse_as_missing (SkRequest *request)
{
  sk_refuse (request, 404, "not-found", N_ ("There is no such file."));
}

static void
reply_file (SkRequest *request, guint status, const char *folder, const char *name,
            const char *caching)
{
  g_autoptr (GBytes) boot = read_file ("web", "boot-digest", "");
  g_autofree char *policy = g_strdup_printf (POLICY, (const char *) g_bytes_get_data (boot, NULL));
  GBytes *compressed = accepts_gzip (request) ? read_file (folder, name, ".gz") : NULL;
  GBytes *content = compressed ? compressed : read_file (folder, name, "");

  if (content == NULL) {
    refuse_as_missing (request);
    return;
  }
  if (compressed != NULL)
    sk_request_add_header (request, "Content-Encoding", "gzip");
  sk_request_add_header (request, "Vary", "Accept-Encoding");
  sk_request_add_header (request, "Cache-Control", caching);
  sk_request_add_header (request, "Content-Security-Policy", policy);
  sk_request_add_header (request, "Referrer-Policy", "no-referrer");
  sk_reply (request, status, type_of (name), content);
}

void
sk_handle_openapi (SkRequest *request, GError **error)
{
  reply_file (request, 200, "api", "openapi.json", "no-store");
}

void
sk_handle_kit (SkRequest *request, GError **error)
{
  reply_file (request, 200, "api/kit", request->parameters[0], "no-store");
}

/* A page is named after the first segment of its path. */
void
sk_handle_page (SkRequest *request, GError **error)
{
  g_autofree char *segment = g_strndup (request->path + 1, strcspn (request->path + 1, "/"));
  g_autofree char *name = g_strconcat (*segment ? segment : "dashboard", ".html", NULL);
  g_autofree char *tag = g_strdup_printf ("W/\"%s\"", sk_page_build ());
  gboolean is_cached = request->if_none_match && strstr (request->if_none_match, tag);

  sk_request_add_header (request, "ETag", tag);
  reply_file (request, is_cached ? 304 : 200, "web", name, "no-cache");
}

/* The path names the build, so what it leads to never changes. */
void
sk_handle_asset (SkRequest *request, GError **error)
{
  if (strcmp (request->parameters[0], sk_page_build ()) == 0)
    reply_file (request, 200, "web", request->parameters[1], "max-age=31536000, immutable");
  else
    refuse_as_missing (request);
}
