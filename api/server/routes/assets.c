/* Serves what is built into the program: the OpenAPI document, the rulebook, the kit and the
 * pages. */
#include "api-resources.h"
#include "web-resources.h"

#include "api/server/http/request-fields.h"
#include "api/server/routes/routes.h"
#include "core/base/translate.h"
#include "core/rulebook/rulebook.h"
#include "core/rules/notation/enum-strings.h"

#define POLICY                                                                                     \
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "  \
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

static void
put_diagram (json_object *json, const SkDiagram *diagram)
{
  sk_json_put (json, "position", sk_json_position (&diagram->position));
  sk_json_put (json, "rules", sk_json_rules (&diagram->rules));
  sk_json_put (json, "move",
               sk_diagram_has_move (diagram) ? sk_json_move (&diagram->position, diagram->move)
                                             : NULL);
  sk_json_put_text (json, "refusal", sk_refusal_code (diagram->refusal));
  sk_json_put (json, "route", sk_json_route (&diagram->route));
  sk_json_put (json, "blocker",
               diagram->route.length > 0 ? sk_json_point (diagram->route.blocker) : NULL);
  sk_json_put (json, "piece", sk_json_point (diagram->piece));
  sk_json_put (json, "targets", sk_json_points (diagram->targets));
  sk_json_put_text (json, "description", diagram->description);
}

static void
put_section (json_object *json, const SkSection *section)
{
  json_object *blocks;

  sk_json_put_text (json, "id", section->id);
  sk_json_put_text (json, "title", section->title);
  blocks = sk_json_put_array (json, "blocks");
  for (guint i = 0; i < section->blocks->len; i++) {
    const SkBlock *block = section->blocks->pdata[i];
    json_object *entry = sk_json_append_object (blocks);

    sk_json_put_text (entry, "kind", sk_block_kind_codes[block->kind]);
    sk_json_put_text (entry, "text", block->text);
    if (block->diagram != NULL)
      put_diagram (sk_json_put_object (entry, "diagram"), block->diagram);
  }
}

static json_object *
rulebook_in (SkLanguage language)
{
  const SkRulebook *rulebook = sk_rulebook_get (language);
  json_object *json = json_object_new_object ();
  json_object *sections;

  sk_json_put_text (json, "lang", sk_languages[language].code);
  sections = sk_json_put_array (json, "sections");
  for (guint i = 0; i < rulebook->sections->len; i++)
    put_section (sk_json_append_object (sections), rulebook->sections->pdata[i]);
  return json;
}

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

  reply_cached (request, cache, rulebook_in, sk_fields_language (sk_fields_of (request)));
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
