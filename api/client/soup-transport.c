#include "config.h"

#include "api/client/soup-transport.h"

#include <libsoup/soup.h>

#include "core/base/language.h"
#include "core/rules/notation/enum-strings.h"

#define CHUNK_BYTES 16384
#define MAX_CONNECTIONS 256

/* This is lower than GTK's drawing, so that a flood of data cannot freeze a window. */
#define PRIORITY G_PRIORITY_DEFAULT_IDLE

static SoupSession *sessions[2]; /* Without and with the proxy */

/* The owner holds one reference, and the pending asynchronous operation another. */
struct SkClientRequest {
  SoupSession *session;
  SoupMessage *message;
  GInputStream *body;
  GCancellable *cancellable;
  SkChunkFunc callback;
  gpointer data;
};

static SoupSession *
new_session (gboolean with_proxy, GError **error)
{
  const char *certificates = g_getenv ("SSL_CERT_FILE");
  static GTlsDatabase *trusted;

  if (trusted == NULL && certificates && *certificates &&
      !(trusted = g_tls_file_database_new (certificates, error)))
    return NULL;
  return soup_session_new_with_options (
      "user-agent", "Surakarta/" SK_VERSION, "proxy-resolver",
      with_proxy ? g_proxy_resolver_get_default () : NULL, "max-conns", MAX_CONNECTIONS,
      "max-conns-per-host", MAX_CONNECTIONS, trusted ? "tls-database" : NULL, trusted, NULL);
}

void
sk_client_request_forget_connections (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sessions); i++)
    g_clear_object (&sessions[i]);
}

static void
on_closed (GObject *body, GAsyncResult *result, gpointer session)
{
  g_object_unref (session);
}

static void
clear (gpointer request)
{
  SkClientRequest *self = request;

  if (self->body != NULL)
    g_input_stream_close_async (self->body, PRIORITY, NULL, on_closed,
                                g_steal_pointer (&self->session));
  g_clear_object (&self->body);
  g_clear_object (&self->session);
  g_clear_object (&self->message);
  g_object_unref (self->cancellable);
}

static SkReplyHead
read_head (SoupMessage *message)
{
  const char *retry_after =
      soup_message_headers_get_one (soup_message_get_response_headers (message), "Retry-After");
  int seconds;

  if (retry_after == NULL || !sk_number_parse (retry_after, 0, G_MAXINT, &seconds))
    seconds = 0;
  return (SkReplyHead){ soup_message_get_status (message), seconds };
}

static void on_read (GObject *body, GAsyncResult *result, gpointer request);

/* Delivers the result of an operation, and starts the next read. @chunk and @error are both NULL
 * when only the headers have arrived. */
static void
finish_operation (SkClientRequest *self, GBytes *chunk, const GError *error)
{
  if (!g_cancellable_is_cancelled (self->cancellable) && (chunk || error))
    self->callback (self->data, error ? (SkReplyHead){ 0 } : read_head (self->message), chunk,
                    error);
  if (g_cancellable_is_cancelled (self->cancellable) || error ||
      (chunk && g_bytes_get_size (chunk) == 0))
    g_rc_box_release_full (self, clear);
  else
    g_input_stream_read_bytes_async (self->body, CHUNK_BYTES, PRIORITY, self->cancellable, on_read,
                                     self);
}

static void
on_read (GObject *body, GAsyncResult *result, gpointer request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) chunk =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (body), result, &error);

  finish_operation (request, chunk, error);
}

static void
on_sent (GObject *session, GAsyncResult *result, gpointer request)
{
  g_autoptr (GError) error = NULL;
  SkClientRequest *self = request;

  if (session == NULL)
    g_task_propagate_boolean (G_TASK (result), &error);
  else
    self->body = soup_session_send_finish (self->session, result, &error);
  finish_operation (self, NULL, error);
}

/* Over HTTP/2, libsoup 3.2 neither ends a cancelled request nor closes its connection, and it has
 * no switch for the protocol. */
static void
offer_http_1_only (SoupMessage *message, GSocketClientEvent event, GIOStream *connection)
{
  if (event == G_SOCKET_CLIENT_TLS_HANDSHAKING)
    g_tls_connection_set_advertised_protocols (G_TLS_CONNECTION (connection),
                                               (const char *[]){ "http/1.1", NULL });
}

SkClientRequest *
sk_client_request_new (const SkLink *link, const char *path, GBytes *body, SkChunkFunc callback,
                       gpointer data)
{
  g_autofree char *url = g_strconcat (link->origin, path, NULL);
  g_autofree char *authorization = g_strconcat ("Bearer ", link->token, NULL);
  gboolean with_proxy = sk_link_may_use_proxy (link);
  SoupSession **session = &sessions[with_proxy];
  SkClientRequest *self = g_rc_box_new (SkClientRequest);
  SoupMessageHeaders *headers;
  GError *error = NULL;

  *self = (SkClientRequest){ .cancellable = g_cancellable_new (), callback, data };
  if (*session == NULL && !(*session = new_session (with_proxy, &error))) {
    g_task_report_error (NULL, on_sent, g_rc_box_acquire (self), NULL, error);
    return self;
  }
  self->session = g_object_ref (*session);
  self->message = soup_message_new (body ? "POST" : "GET", url);
  soup_message_add_flags (self->message, SOUP_MESSAGE_NO_REDIRECT | SOUP_MESSAGE_IDEMPOTENT);
  g_signal_connect (self->message, "network-event", G_CALLBACK (offer_http_1_only), NULL);
  headers = soup_message_get_request_headers (self->message);
  soup_message_headers_append (headers, "Accept-Language",
                               sk_languages[sk_language_current ()].code);
  if (*link->token != '\0')
    soup_message_headers_append (headers, "Authorization", authorization);
  if (body != NULL)
    soup_message_set_request_body_from_bytes (self->message, "application/json", body);
  soup_session_send_async (self->session, self->message, PRIORITY, self->cancellable, on_sent,
                           g_rc_box_acquire (self));
  return self;
}

void
sk_client_request_free (SkClientRequest *self)
{
  g_cancellable_cancel (self->cancellable);
  g_rc_box_release_full (self, clear);
}
