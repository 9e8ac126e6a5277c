#include "api/server/http/router.h"

#include "api/server/http/authorization.h"
#include "api/server/http/error-reply.h"
#include "api/server/http/request-fields.h"
#include "api/server/http/visitor.h"
#include "core/base/translate.h"

/* Also points the request's parameters at the segments that match each "*". */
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
    path += length;
  }
  return *path == '\0';
}

/* With no endpoint for the request's method, @others lists the methods that its path takes. */
static const SkEndpoint *
find_endpoint (SkRequest *request, GString *others)
{
  const char *method = sk_request_is_reading (request) ? "GET" : request->method;

  for (const SkEndpoint *endpoint = request->server->endpoints; endpoint->method; endpoint++) {
    if (!matches (endpoint->path, request))
      continue;
    if (strcmp (endpoint->method, method) == 0)
      return endpoint;
    g_string_append (others, endpoint->method);
    g_string_append (others, strcmp (endpoint->method, "GET") == 0 ? ", HEAD, " : ", ");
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
  if (strcmp (endpoint->method, "POST") == 0 &&
      !(sk_fields_allow (sk_fields_of (request), "") && sk_fields_parse_body (request)))
    return FALSE;
  return endpoint->fields == NULL || sk_fields_allow (sk_fields_of (request), endpoint->fields);
}

static void
handle (SkRequest *request)
{
  const SkEndpoint *endpoint = request->endpoint;
  g_autoptr (GError) error = NULL;
  /* Even a reply that only reads could show a move that is not on disk. */
  gboolean is_allowed =
      endpoint->guard == NULL ||
      (sk_archive_check_sync (sk_lobby_archive (request->server->lobby), &error) &&
       endpoint->guard (request));

  if (is_allowed && check_fields (request, endpoint))
    endpoint->handle (request, &error);
  if (error != NULL && !sk_request_is_answered (request))
    sk_refuse_for (request, error);
}

void
sk_router_dispatch (SkRequest *request)
{
  g_autoptr (GString) others = g_string_new (NULL);

  if (request->page_build && strcmp (request->page_build, request->server->page_build) != 0) {
    sk_refuse (request, 412, "outdated-page", N_ ("This page is out of date. Please reload it."));
    return;
  }
  request->endpoint = find_endpoint (request, others);
  if (request->endpoint == NULL) {
    answer_with_no_route (request, others);
    return;
  }
  if (!sk_fields_parse_query (request))
    return;
  for (int i = 0; i < 2 && request->parameters[i]; i++)
    *strchrnul (request->parameters[i], '/') = '\0';

  sk_access_identify (request);
  if (request->client != NULL && request->role < SK_ROLE_WATCHER)
    sk_visitor_serve (request, handle);
  else
    handle (request);
}
