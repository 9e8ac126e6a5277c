#include "api/server/http/router.h"

#include "api/server/http/access.h"
#include "api/server/http/fields.h"
#include "api/server/http/reply-queue.h"
#include "core/base/catalogue.h"

#define MAX_LONG_GAMES 64
#define LONG_GAME_MS 5000

static void
service_clear (SkService *service)
{
  if (service->free_state != NULL)
    service->free_state (service->state);
}

SkSite *
sk_site_new (SkLobby *lobby)
{
  SkSite *self = g_new0 (SkSite, 1);

  self->lobby = g_object_ref (lobby);
  self->origins = g_ptr_array_new_with_free_func (g_free);
  self->queue = sk_reply_queue_new ();
  self->long_games = g_ptr_array_new_with_free_func (g_object_unref);
  self->services = g_array_new (FALSE, FALSE, sizeof (SkService));
  g_array_set_clear_func (self->services, (GDestroyNotify) service_clear);
  return self;
}

void
sk_site_free (SkSite *self)
{
  g_array_unref (self->services);
  sk_reply_queue_free (self->queue);
  g_clear_handle_id (&self->forget_long_games, g_source_remove);
  g_ptr_array_unref (self->long_games);
  g_object_unref (self->lobby);
  g_ptr_array_unref (self->origins);
  g_free (self->public_url);
  g_free (self->key);
  g_free (self);
}

void
sk_site_add (SkSite *self, SkService service)
{
  g_array_append_val (self->services, service);
}

static void
forget_long_games (gpointer site)
{
  SkSite *self = site;

  self->forget_long_games = 0;
  g_ptr_array_set_size (self->long_games, 0);
}

SkTable *
sk_site_load (SkSite *self, const char *id, GError **error)
{
  SkTable *table = sk_lobby_load (self->lobby, id, error);

  if (table == NULL || sk_table_status (table) != SK_STATUS_OVER ||
      sk_game_ply (sk_table_game (table)) <= SK_LONG_GAME_PLIES ||
      self->long_games->len == MAX_LONG_GAMES || g_ptr_array_find (self->long_games, table, NULL))
    return table;
  g_ptr_array_add (self->long_games, g_object_ref (table));
  if (self->forget_long_games == 0)
    self->forget_long_games = g_timeout_add_once (LONG_GAME_MS, forget_long_games, self);
  return table;
}

/* Notes where each "*" begins. */
static gboolean
matches (const char *pattern, SkRequest *request)
{
  char **parameter = request->parameters;
  char *path = request->path;

  parameter[0] = parameter[1] = NULL;
  for (; *pattern != '\0'; pattern++) {
    gsize length = *pattern == '*' ? strcspn (path, "/") : *pattern == *path;

    if (length == 0)
      return FALSE;
    if (*pattern == '*')
      *parameter++ = path;
    if (*pattern == '*' && pattern[1] == '*')
      return TRUE;
    path += length;
  }
  return *path == '\0';
}

/* With no endpoint for the request's method, @others lists the methods that its path takes. */
static const SkEndpoint *
find_endpoint (SkRequest *request, GString *others)
{
  const char *method = sk_request_is_reading (request) ? "GET" : request->method;

  for (guint i = 0; i < request->site->services->len; i++) {
    const SkService *service = &g_array_index (request->site->services, SkService, i);

    request->service = service->state;
    for (const SkEndpoint *endpoint = service->endpoints; endpoint->method; endpoint++) {
      if (!matches (endpoint->path, request))
        continue;
      if (strcmp (endpoint->method, method) == 0)
        return endpoint;
      g_string_append (others, endpoint->method);
      g_string_append (others, strcmp (endpoint->method, "GET") == 0 ? ", HEAD, " : ", ");
    }
  }
  return NULL;
}

static void
answer_with_no_route (SkRequest *request, GString *methods)
{
  if (methods->len == 0) {
    sk_refuse (request, 404, "not-found",
               N_ ("There is nothing at this path. The API is under /api/v1."));
    return;
  }

  sk_request_add_header (request, "Allow", g_string_append (methods, "OPTIONS")->str);
  if (strcmp (request->method, "OPTIONS") != 0) {
    sk_refuse (request, 405, "method-not-allowed", N_ ("This path does not take that method."));
    return;
  }
  sk_request_add_header (request, "Access-Control-Allow-Methods", methods->str);
  sk_request_add_header (request, "Access-Control-Allow-Headers",
                         "Authorization, Content-Type, Last-Event-ID");
  sk_request_add_header (request, "Access-Control-Max-Age", "600");
  sk_reply_no_content (request);
}

static gboolean
check_fields (SkRequest *request, const SkEndpoint *endpoint)
{
  /* A POST takes no query. */
  if (!sk_request_is_reading (request) &&
      !(sk_fields_allow (sk_fields_of (request), "") && sk_fields_parse_body (request)))
    return FALSE;
  return endpoint->fields == NULL || sk_fields_allow (sk_fields_of (request), endpoint->fields);
}

void
sk_site_route (SkRequest *request)
{
  g_autoptr (GString) others = g_string_new (NULL);
  const SkEndpoint *endpoint = find_endpoint (request, others);
  g_autoptr (GError) error = NULL;

  if (endpoint == NULL) {
    answer_with_no_route (request, others);
    return;
  }
  /* Even a reply that only reads could show a move that is not on disk. */
  if (endpoint->guard != NULL &&
      !sk_archive_check_sync (sk_lobby_archive (request->site->lobby), &error)) {
    sk_refuse_for (request, error);
    return;
  }
  if (!sk_fields_parse_query (request))
    return;
  for (int i = 0; i < 2 && request->parameters[i] && !strstr (endpoint->path, "**"); i++)
    *strchrnul (request->parameters[i], '/') = '\0';

  sk_access_identify (request);
  if ((endpoint->guard == NULL || endpoint->guard (request)) && check_fields (request, endpoint))
    endpoint->handle (request);
}
