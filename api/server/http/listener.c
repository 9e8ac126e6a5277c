#include "api/server/http/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

#include "api/server/http/connection.h"

/* Connections beyond the limit are accepted for long enough to send them a refusal. */
#define OVERFLOW_CONNECTIONS 256
#define OTHER_DESCRIPTORS 512
/* This holds 15 KiB of headers even if they are cookies, which the daemon copies. A browser sends
 * the cookies of every other program on the same host. */
#define CONNECTION_BYTES (32 * 1024)
/* This is most of what a guest costs, and a server for guests has a host name to itself. */
#define GUEST_CONNECTION_BYTES (12 * 1024)

/* The daemon accepts only this many in a run. */
#define ACCEPTS_A_RUN 10
#define TIME_TO_ACCEPT (5 * G_TIME_SPAN_MILLISECOND)

static void
run_daemon (SkListener *self)
{
  self->accepted = 0;
  self->run_again = FALSE;
  self->running = TRUE;
  MHD_run (self->daemon);
  self->running = FALSE;
}

void
sk_listener_run_soon (SkListener *self)
{
  if (!self->run_again && !self->running)
    g_source_set_ready_time (&self->source, 0);
  self->run_again = TRUE;
}

static void
shut_down (SkListener *self)
{
  /* The daemon aborts if it is stopped with a connection suspended. Once the listener is closing,
   * none suspends itself again. */
  for (GList *link = self->connections.head; link != NULL; link = link->next)
    sk_connection_resume (link->data);
  for (int i = 0; i < 3; i++)
    run_daemon (self);
  MHD_stop_daemon (self->daemon);

  close (self->hang_ups);
  g_object_unref (self->address);
  g_free (self->url);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
sk_listener_close (SkListener *self)
{
  self->closing = TRUE;
  if (self->access == SK_ACCESS_KEYED)
    self->server->network_port = 0;
  if (!self->running)
    shut_down (self);
}

static void
notice_hang_ups (SkListener *self)
{
  struct epoll_event events[64];
  int count = epoll_wait (self->hang_ups, events, G_N_ELEMENTS (events), 0);

  for (int i = 0; i < count; i++)
    sk_connection_hang_up (events[i].data.ptr);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  SkListener *self = (SkListener *) source;
  gint64 end = g_source_get_time (source) + TIME_TO_ACCEPT;
  MHD_UNSIGNED_LONG_LONG timeout_ms;

  if (g_source_query_unix_fd (source, self->hang_ups_tag) != 0)
    notice_hang_ups (self);
  /* A flood of connections must not fill the kernel's queue, which would drop other people's. */
  do
    run_daemon (self);
  while (self->accepted >= ACCEPTS_A_RUN && g_get_monotonic_time () < end);
  if (self->run_again)
    run_daemon (self);

  if (self->closing)
    shut_down (self);
  else if (self->run_again)
    g_source_set_ready_time (source, 0);
  else if (MHD_get_timeout (self->daemon, &timeout_ms) == MHD_YES)
    g_source_set_ready_time (source, g_get_monotonic_time () +
                                         (gint64) timeout_ms * G_TIME_SPAN_MILLISECOND);
  else
    g_source_set_ready_time (source, -1);
  return G_SOURCE_CONTINUE;
}

/* Raises the process's limit on descriptors, and returns how many connections it has room for. */
static int
raise_descriptor_limit (int wanted)
{
  const rlim_t spare = OVERFLOW_CONNECTIONS + OTHER_DESCRIPTORS;
  struct rlimit limit;

  getrlimit (RLIMIT_NOFILE, &limit);
  /* The limit is doubled, since the server may have two listeners. */
  limit.rlim_cur = MIN (limit.rlim_max, MAX (limit.rlim_cur, 2 * (wanted + spare)));
  setrlimit (RLIMIT_NOFILE, &limit);
  return (int) MIN ((rlim_t) wanted,
                    limit.rlim_cur > 2 * spare ? limit.rlim_cur - spare : limit.rlim_cur / 2);
}

static gboolean
start_daemon (SkListener *self, GSocket *socket)
{
  int descriptor = fcntl (g_socket_get_fd (socket), F_DUPFD_CLOEXEC, 0);
  size_t bytes = self->server->visitors ? GUEST_CONNECTION_BYTES : CONNECTION_BYTES;

  if (descriptor < 0)
    return FALSE;
  /* clang-format off */
  self->daemon = MHD_start_daemon (
    MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, sk_connection_on_request, NULL,
    MHD_OPTION_LISTEN_SOCKET, descriptor,
    MHD_OPTION_CONNECTION_LIMIT, (guint) (self->server->max_connections + OVERFLOW_CONNECTIONS),
    MHD_OPTION_CONNECTION_MEMORY_LIMIT, bytes,
    MHD_OPTION_CONNECTION_TIMEOUT, (guint) SK_REQUEST_SECONDS + 5,
    MHD_OPTION_NOTIFY_CONNECTION, sk_connection_on_socket, self,
    MHD_OPTION_URI_LOG_CALLBACK, sk_connection_on_target, NULL,
    MHD_OPTION_NOTIFY_COMPLETED, sk_connection_on_completed, NULL,
    MHD_OPTION_END);
  /* clang-format on */
  return self->daemon != NULL;
}

SkListener *
sk_listener_new (SkServer *server, SkAccess access, GInetAddress *address, int port, GError **error)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new (address, port);
  g_autoptr (GSocket) socket = g_socket_new (g_inet_address_get_family (address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
  g_autoptr (GSocketAddress) local = NULL;
  g_autoptr (GSource) source = g_source_new (&functions, sizeof (SkListener));
  SkListener *self = (SkListener *) source;
  g_autofree char *host = g_inet_address_to_string (address);

  if (socket == NULL)
    return NULL;
  g_socket_set_listen_backlog (socket, SOMAXCONN);
  if (!g_socket_bind (socket, wanted, TRUE, error) || !g_socket_listen (socket, error) ||
      !(local = g_socket_get_local_address (socket, error)))
    return NULL;
  self->server = server;
  self->access = access;
  /* A browser has one connection for its stream, and keeps another for its moves. */
  server->max_connections =
      raise_descriptor_limit (sk_lobby_max_live (server->lobby) * (server->visitors ? 2 : 1));
  self->hang_ups = epoll_create1 (EPOLL_CLOEXEC);
  if (self->hang_ups < 0 || !start_daemon (self, socket)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
    close (self->hang_ups);
    return NULL;
  }

  self->address = g_object_ref (address);
  self->port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (local));
  self->url = sk_address_url (host, self->port);
  if (access == SK_ACCESS_KEYED)
    server->network_port = g_inet_address_get_is_any (self->address) ? self->port : 0;

  g_source_add_unix_fd (
      source, MHD_get_daemon_info (self->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, G_IO_IN);
  self->hang_ups_tag = g_source_add_unix_fd (source, self->hang_ups, G_IO_IN);
  /* The priority is below that of drawing, so that busy bots cannot freeze the window. */
  g_source_set_priority (source, G_PRIORITY_DEFAULT_IDLE);
  g_source_set_ready_time (source, 0);
  g_source_attach (source, NULL);
  return (SkListener *) g_steal_pointer (&source);
}
