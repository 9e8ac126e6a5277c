#include "api/server/http/connection.h"

#include <sys/epoll.h>
#include <sys/socket.h>

#include "api/server/http/error-reply.h"
#include "api/server/http/host-and-origin.h"
#include "api/server/http/router.h"
#include "api/server/http/stream.h"
#include "api/server/http/visitor.h"
#include "core/base/alarm.h"
#include "core/base/translate.h"

#define REQUEST_TIME (SK_REQUEST_SECONDS * G_TIME_SPAN_SECOND)
#define LINGER_TIME G_TIME_SPAN_SECOND
#define STREAM_BLOCK_BYTES 2048
#define CONTENT_BLOCK_BYTES (16 * 1024)

typedef enum {
  PHASE_HEADERS, /* Or between requests */
  PHASE_BODY,
  PHASE_ROUTED,
  PHASE_ANSWERED,  /* The reply is sent once the state that it shows is on disk */
  PHASE_DISMISSED, /* Refused early. Input is still read, or a reset could lose the reply. */
} Phase;

struct SkConnection {
  SkListener *listener;
  struct MHD_Connection *handle;
  GList link;
  int socket;
  GInetAddress *own_address;
  GInetAddress *peer;
  SkVisitor *idle_for; /* Whose connection it is, on a server for guests, until a request is read */
  GList idle_link;
  SkRequest *request;
  Phase phase;
  guint64 last_write; /* The write to the archive that the reply waits for */
  gboolean used, suspended, watched, hung_up;
  /* The server is full. The refusal waits for the headers, which give the language and the
   * origin. */
  gboolean one_too_many;

  /* The daemon only times out idle connections, so a request that trickles in needs this deadline.
   * The alarm is postponed only when it rings, so that a request does not pay for setting it. */
  gint64 deadline;
  SkAlarm alarm;
};

static void
set_deadline (SkConnection *self, GTimeSpan span)
{
  self->deadline = g_get_monotonic_time () + span;
  if (self->alarm.iter == NULL || self->deadline < self->alarm.time)
    sk_alarm_set (&self->alarm, self->deadline);
}

static const char *
header (SkConnection *self, const char *name)
{
  return MHD_lookup_connection_value (self->handle, MHD_HEADER_KIND, name);
}

/* Refuses and closes. This writes to the socket, since the daemon accepts no reply until it has
 * read the whole request. */
static void
dismiss (SkConnection *self, guint status, const char *code, const char *msgid)
{
  g_autoptr (SkRequest) reply = sk_request_new (self->listener->server, self->listener->access, "");
  g_autoptr (GString) text = g_string_new (NULL);
  gsize length;
  const char *content;

  /* Use whichever headers have arrived. */
  if (self->request != NULL) {
    reply->origin = header (self, "Origin");
    sk_request_choose_language (reply, header (self, "Accept-Language"));
    reply->host = header (self, "Host");
  }
  if (reply->host != NULL)
    sk_request_share_reply (reply, self->own_address, self->listener->port);
  sk_refuse (reply, status, code, msgid);
  content = g_bytes_get_data (reply->content, &length);
  g_string_printf (text, "HTTP/1.1 %u %s\r\nConnection: close\r\nContent-Length: %zu\r\n", status,
                   MHD_get_reason_phrase_for (status), length);
  for (guint i = 0; i < reply->headers->len; i += 2)
    g_string_append_printf (text, "%s: %s\r\n", (char *) reply->headers->pdata[i],
                            (char *) reply->headers->pdata[i + 1]);
  g_string_append_printf (text, "\r\n%.*s", (int) length, content);

  send (self->socket, text->str, text->len, MSG_NOSIGNAL | MSG_DONTWAIT);
  shutdown (self->socket, SHUT_WR);
  self->phase = PHASE_DISMISSED;
  set_deadline (self, LINGER_TIME);
}

static void
dismiss_as_one_too_many (SkConnection *self)
{
  dismiss (self, 503, "too-many-connections", N_ ("The server has too many connections."));
}

static void
stop_idling (SkConnection *self)
{
  if (self->idle_for != NULL)
    g_queue_unlink (&self->idle_for->connections, &self->idle_link);
  self->idle_for = NULL;
}

/* At a visitor's limit its oldest idle connection is closed, so that no new request is refused.
 * This machine may be a proxy, whose new connections are everybody's, so it gets far more. */
static void
idle_as (SkConnection *self, GInetAddress *client)
{
  SkVisitors *visitors = self->listener->server->visitors;
  guint most;
  SkConnection *oldest;

  if (visitors == NULL)
    return;
  most = g_inet_address_equal (client, self->own_address)
             ? self->listener->server->max_connections / 2
             : SK_VISITOR_CONNECTIONS;
  stop_idling (self);
  self->idle_for = sk_visitors_find (visitors, client);
  g_queue_push_tail_link (&self->idle_for->connections, &self->idle_link);
  if (self->idle_for->connections.length <= most)
    return;
  oldest = g_queue_peek_head (&self->idle_for->connections);
  sk_visitor_note_refusal (self->idle_for, "connections");
  stop_idling (oldest);
  shutdown (oldest->socket, SHUT_RDWR);
  oldest->phase = PHASE_DISMISSED;
}

static void
await_request (SkConnection *self)
{
  self->phase = PHASE_HEADERS;
  set_deadline (self, self->one_too_many ? LINGER_TIME : REQUEST_TIME);
}

static void
on_alarm (gpointer connection)
{
  SkConnection *self = connection;

  if (self->phase == PHASE_ROUTED || self->phase == PHASE_ANSWERED)
    return;
  if (g_get_monotonic_time () < self->deadline)
    sk_alarm_set (&self->alarm, self->deadline);
  else if (self->phase != PHASE_DISMISSED && self->one_too_many)
    dismiss_as_one_too_many (self);
  else if (self->phase != PHASE_DISMISSED && (self->request != NULL || !self->used))
    dismiss (self, 408, "request-timeout", N_ ("A request must be sent within 30 seconds."));
  else
    shutdown (self->socket, SHUT_RDWR);
}

static GInetAddress *
own_address_of (SkConnection *self)
{
  struct sockaddr_storage native;
  socklen_t length = sizeof native;
  g_autoptr (GSocketAddress) address = NULL;

  if (!g_inet_address_get_is_any (self->listener->address) ||
      getsockname (self->socket, (struct sockaddr *) &native, &length) != 0)
    return g_object_ref (self->listener->address);
  address = g_socket_address_new_from_native (&native, length);
  return g_object_ref (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (address)));
}

static GInetAddress *
peer_of (SkConnection *self)
{
  struct sockaddr *native =
      MHD_get_connection_info (self->handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
  g_autoptr (GSocketAddress) address =
      g_socket_address_new_from_native (native, sizeof (struct sockaddr_storage));

  return g_object_ref (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (address)));
}

static gboolean
has_local_peer (SkConnection *self)
{
  return g_inet_address_get_is_loopback (self->peer) ||
         g_inet_address_equal (self->peer, self->own_address);
}

static SkConnection *
connection_new (SkListener *listener, struct MHD_Connection *handle)
{
  SkConnection *self = g_new0 (SkConnection, 1);

  self->listener = listener;
  self->handle = handle;
  self->socket = MHD_get_connection_info (handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
  self->own_address = own_address_of (self);
  self->peer = peer_of (self);
  self->alarm = (SkAlarm){ on_alarm, self };
  self->link.data = self->idle_link.data = self;
  g_queue_push_tail_link (&listener->connections, &self->link);
  listener->accepted++;

  self->one_too_many = (int) listener->connections.length > listener->server->max_connections;
  idle_as (self, self->peer);
  await_request (self);
  return self;
}

static void
connection_free (SkConnection *self)
{
  if (self->watched)
    epoll_ctl (self->listener->hang_ups, EPOLL_CTL_DEL, self->socket, NULL);
  g_clear_pointer (&self->request, sk_request_free);
  sk_alarm_set (&self->alarm, SK_NEVER);
  g_queue_unlink (&self->listener->connections, &self->link);
  sk_listener_run_soon (self->listener);
  stop_idling (self);
  g_object_unref (self->own_address);
  g_object_unref (self->peer);
  g_free (self);
}

void
sk_connection_on_socket (void *listener, struct MHD_Connection *handle, void **context,
                         enum MHD_ConnectionNotificationCode event)
{
  if (event == MHD_CONNECTION_NOTIFY_STARTED)
    *context = connection_new (listener, handle);
  else
    g_clear_pointer (context, connection_free);
}

static void
suspend (SkConnection *self)
{
  struct epoll_event event = { EPOLLRDHUP | EPOLLONESHOT, { .ptr = self } };

  if (self->request->is_long_lived && !self->watched)
    self->watched = epoll_ctl (self->listener->hang_ups, EPOLL_CTL_ADD, self->socket, &event) == 0;
  self->suspended = TRUE;
  MHD_suspend_connection (self->handle);
}

void
sk_connection_resume (SkConnection *self)
{
  if (!self->suspended)
    return;
  self->suspended = FALSE;
  MHD_resume_connection (self->handle);
  sk_listener_run_soon (self->listener);
}

void
sk_connection_hang_up (SkConnection *self)
{
  self->hung_up = TRUE;
  sk_connection_resume (self);
}

static void
cut_off (gpointer connection)
{
  shutdown (((SkConnection *) connection)->socket, SHUT_RDWR);
  sk_connection_hang_up (connection);
}

/* The daemon decodes a path before its handler sees it, so the target is taken here, as sent. */
void *
sk_connection_on_target (void *unused, const char *target, struct MHD_Connection *handle)
{
  SkConnection *self =
      MHD_get_connection_info (handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;

  g_clear_pointer (&self->request, sk_request_free);
  self->request =
      sk_request_new (self->listener->server, self->listener->access, target ? target : "");
  self->request->wake = (void (*) (gpointer)) sk_connection_resume;
  self->request->hang_up = cut_off;
  self->request->connection = self;
  return self;
}

static void
dismiss_as_too_large (SkConnection *self)
{
  dismiss (self, 413, "too-large", N_ ("The body must not be larger than 64 KiB."));
}

/* A proxy may add a header of its own after those that the client sent. */
static enum MHD_Result
keep_last_forwarded (void *last, enum MHD_ValueKind kind, const char *name, const char *value)
{
  if (g_ascii_strcasecmp (name, "X-Forwarded-For") == 0)
    *(const char **) last = value;
  return MHD_YES;
}

/* Only a proxy on this machine is believed. */
static GInetAddress *
client_of (SkConnection *self)
{
  const char *forwarded = NULL;
  GInetAddress *client;

  if (has_local_peer (self))
    MHD_get_connection_values (self->handle, MHD_HEADER_KIND, keep_last_forwarded, &forwarded);
  client = forwarded ? sk_address_parse_forwarded (forwarded) : NULL;
  return client ? client : g_object_ref (self->peer);
}

static void
take_headers (SkConnection *self, const char *method)
{
  SkRequest *request = self->request;
  const char *length = header (self, "Content-Length");

  request->method = method;
  request->host = header (self, "Host");
  request->origin = header (self, "Origin");
  request->authorization = header (self, "Authorization");
  request->last_event_id = header (self, "Last-Event-ID");
  request->accept_encoding = header (self, "Accept-Encoding");
  request->if_none_match = header (self, "If-None-Match");
  request->page_build = header (self, "Surakarta-Build");
  request->from_this_machine =
      has_local_peer (self) && !header (self, "X-Forwarded-For") && !header (self, "Forwarded");
  sk_request_choose_language (request, header (self, "Accept-Language"));
  self->phase = PHASE_BODY;
  if (self->listener->server->visitors != NULL) {
    request->client = client_of (self);
    idle_as (self, request->client);
  }
  /* A browser would hide the refusal of a CORS preflight from the page. */
  if (self->one_too_many && strcmp (method, "OPTIONS") != 0)
    dismiss_as_one_too_many (self);
  else if (length != NULL && g_ascii_strtoull (length, NULL, 10) > SK_MAX_BODY_BYTES)
    dismiss_as_too_large (self);
}

static void
take_body (SkConnection *self, const char *upload, gsize size)
{
  SkRequest *request = self->request;

  if (request->body == NULL)
    request->body = g_string_new (NULL);
  if (request->body->len + size > SK_MAX_BODY_BYTES)
    dismiss_as_too_large (self);
  else
    g_string_append_len (request->body, upload, (gssize) size);
}

/* A listener that is closing cannot wait for the background sync. */
static void
sync_if_closing (SkConnection *self)
{
  if (self->listener->closing)
    sk_archive_sync (sk_lobby_archive (self->listener->server->lobby));
}

static ssize_t
read_stream (void *connection, uint64_t position, char *buffer, size_t size)
{
  SkConnection *self = connection;
  gssize length;

  sync_if_closing (self);
  length = self->hung_up ? SK_READ_BROKEN : sk_stream_read (self->request->stream, buffer, size);
  if (length > 0)
    return length;
  if (length == SK_READ_END)
    return MHD_CONTENT_READER_END_OF_STREAM;
  if (length == SK_READ_BROKEN)
    return MHD_CONTENT_READER_END_WITH_ERROR;
  /* An event stream may end anywhere, but a download that stops here is incomplete. */
  if (self->listener->closing)
    return self->request->is_long_lived ? MHD_CONTENT_READER_END_OF_STREAM
                                        : MHD_CONTENT_READER_END_WITH_ERROR;
  suspend (self);
  return 0;
}

static ssize_t
read_content (void *content, uint64_t position, char *buffer, size_t size)
{
  gsize length = MIN (size, g_bytes_get_size (content) - position);

  memcpy (buffer, (const char *) g_bytes_get_data (content, NULL) + position, length);
  return (ssize_t) length;
}

/* The content is borrowed, since the request lives until it has been sent. */
static struct MHD_Response *
response_for (SkConnection *self)
{
  GBytes *content = self->request->content;

  if (content == NULL)
    return MHD_create_response_from_callback (MHD_SIZE_UNKNOWN, STREAM_BLOCK_BYTES, read_stream,
                                              self, NULL);
  /* With one buffer, the daemon would write megabytes to one socket before serving the next. */
  if (g_bytes_get_size (content) > CONTENT_BLOCK_BYTES)
    return MHD_create_response_from_callback (g_bytes_get_size (content), CONTENT_BLOCK_BYTES,
                                              read_content, content, NULL);
  return MHD_create_response_from_buffer (g_bytes_get_size (content),
                                          (void *) g_bytes_get_data (content, NULL),
                                          MHD_RESPMEM_PERSISTENT);
}

static enum MHD_Result
send_reply (SkConnection *self)
{
  const SkRequest *request = self->request;
  struct MHD_Response *response = response_for (self);
  enum MHD_Result queued;

  for (guint i = 0; i < request->headers->len; i += 2)
    MHD_add_response_header (response, request->headers->pdata[i], request->headers->pdata[i + 1]);
  if (MHD_get_response_header (response, "Cache-Control") == NULL)
    MHD_add_response_header (response, "Cache-Control", "no-store");
  MHD_add_response_header (response, "X-Content-Type-Options", "nosniff");
  queued = MHD_queue_response (self->handle, request->status, response);
  MHD_destroy_response (response);
  return queued;
}

static enum MHD_Result
answer (SkConnection *self)
{
  SkRequest *request = self->request;

  if (self->phase == PHASE_BODY) {
    self->phase = PHASE_ROUTED;
    stop_idling (self);
    if (sk_request_check_origin (request, self->own_address, self->listener->port) &&
        !self->listener->closing)
      sk_router_dispatch (request);
  }
  if (self->listener->closing)
    sk_refuse (request, 503, "stopping", N_ ("The server is stopping."));

  sync_if_closing (self);
  if (self->phase == PHASE_ROUTED && sk_request_is_answered (request)) {
    self->phase = PHASE_ANSWERED;
    self->last_write = request->status < 500 ? sk_request_last_write (request) : 0;
  }
  if (self->phase == PHASE_ANSWERED && sk_request_await_sync (request, self->last_write))
    return send_reply (self);
  if (self->hung_up || self->listener->closing)
    return MHD_NO;
  suspend (self);
  return MHD_YES;
}

enum MHD_Result
sk_connection_on_request (void *unused, struct MHD_Connection *handle, const char *path,
                          const char *method, const char *version, const char *upload,
                          size_t *upload_size, void **context)
{
  SkConnection *self = *context;

  if (*upload_size > 0) {
    if (self->phase == PHASE_BODY)
      take_body (self, upload, *upload_size);
    *upload_size = 0;
    return MHD_YES;
  }
  if (self->request->method == NULL && self->phase == PHASE_DISMISSED) {
    self->request->method = method;
    return MHD_YES;
  }
  if (self->phase == PHASE_HEADERS) {
    take_headers (self, method);
    return MHD_YES;
  }
  return self->phase == PHASE_DISMISSED ? MHD_NO : answer (self);
}

void
sk_connection_on_completed (void *unused, struct MHD_Connection *handle, void **context,
                            enum MHD_RequestTerminationCode reason)
{
  SkConnection *self = *context;

  if (self == NULL || self->phase == PHASE_DISMISSED)
    return;
  if (self->request != NULL && self->request->client != NULL &&
      self->request->role < SK_ROLE_WATCHER)
    idle_as (self, self->request->client);
  g_clear_pointer (&self->request, sk_request_free);
  self->used = TRUE;
  await_request (self);
}
