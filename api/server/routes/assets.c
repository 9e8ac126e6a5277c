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
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "  \
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/* Replies with a document that never changes, and so is made once for each language. */
static void
reply_cached (SkRequest *request, GBytes **cache, json_object *(*make) (SkLanguage),
              SkLanguage language)
{
  if (cache[language] == NULL)
    cache[language] = sk_json_to_bytes (make (language));
  sk_reply (request, 200, "application/json", g_bytes_ref (cache[language]));
}

void
sk_handle_rulebook (SkRequest *request, GError **error)
{
  static GBytes *cache[SK_N_LANGUAGES];

  reply_cached (request, cache, sk_json_rulebook, sk_fields_language (sk_fields_of (request)));
}

static const char *
type_of (const char *name)
{
  static const char *const types[][2] = {
    { ".html", "text/html; charset=utf-8" },
    { ".css", "text/css; charset=utf-8" },
    { ".js", "text/javascript; charset=utf-8" },
    { ".json", "application/json" },
    { ".py", "text/x-python; charset=utf-8" },
    { ".svg", "image/svg+xml" },
    { ".png", "image/png" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (name, types[i][0]))
      return types[i][1];
  return "application/octet-stream";
}

static void
reply_file (SkRequest *request, GResource *resource, const char *folder, const char *name)
{
  g_autofree char *path = g_strjoin ("/", "/games/surakarta", folder, name, NULL);
  GBytes *content = g_resource_lookup_data (resource, path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  sk_request_add_header (request, "Content-Security-Policy", POLICY);
  sk_request_add_header (request, "Referrer-Policy", "no-referrer");
  if (content == NULL)
    sk_refuse (request, 404, "not-found", N_ ("There is no such file."));
  else
    sk_reply (request, 200, type_of (name), content);
}

void
sk_handle_openapi (SkRequest *request, GError **error)
{
  reply_file (request, sk_api_get_resource (), "api", "openapi.json");
}

void
sk_handle_kit (SkRequest *request, GError **error)
{
  reply_file (request, sk_api_get_resource (), "api/kit", request->parameters[0]);
}

/* A page is named after the first segment of its path. */
void
sk_handle_page (SkRequest *request, GError **error)
{
  g_autofree char *segment = g_strndup (request->path + 1, strcspn (request->path + 1, "/"));
  g_autofree char *name = g_strconcat (*segment ? segment : "dashboard", ".html", NULL);

  reply_file (request, sk_web_get_resource (), "web", name);
}

static void
put_message (gpointer msgid, gpointer translation, gpointer messages)
{
  sk_json_put_text (messages, msgid, translation);
}

static json_object *
messages_in (SkLanguage language)
{
  json_object *messages = json_object_new_object ();

  sk_catalogue_foreach (language, put_message, messages);
  return messages;
}

void
sk_handle_asset (SkRequest *request, GError **error)
{
  static GBytes *cache[SK_N_LANGUAGES];

  for (SkLanguage language = 0; language < SK_N_LANGUAGES; language++) {
    g_autofree char *name = g_strdup_printf ("messages-%s.json", sk_languages[language].code);

    if (strcmp (request->parameters[0], name) == 0) {
      reply_cached (request, cache, messages_in, language);
      return;
    }
  }
  if (strcmp (request->parameters[0], "common/constants.js") == 0)
    sk_reply_text (request, type_of (".js"), sk_page_constants_script ());
  else
    reply_file (request, sk_web_get_resource (), "web", request->parameters[0]);
}
