/* One listening socket, served by libmicrohttpd from the default main context. */
#pragma once

#include <microhttpd.h>

#include "api/server/http/server-private.h"

typedef struct SkListener {
  GSource source;
  SkServer *server;
  SkAccess access;
  GInetAddress *address;
  int port;
  char *url;

  struct MHD_Daemon *daemon;
  GQueue connections;
  int hang_ups; /* An epoll set: the daemon does not watch a connection that it has suspended */
  gpointer hang_ups_tag;
  int accepted;     /* In the daemon's last run */
  gboolean running; /* Inside the daemon */
  gboolean run_again;
  gboolean closing;
} SkListener;

/* Port 0 picks a free one. */
SkListener *sk_listener_new (SkServer *server, SkAccess access, GInetAddress *address, int port,
                             GError **error);

/* Closes and frees the listener. This is safe in the middle of a request, as from a table's
 * signal. */
void sk_listener_close (SkListener *self);

/* Runs the daemon once more. That is needed after a resume, or after a close at the limit of
 * connections, since neither makes its descriptor readable. */
void sk_listener_run_soon (SkListener *self);
