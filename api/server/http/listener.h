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
  gboolean running; /* Inside the daemon */
  gboolean run_again;
  gboolean closing;
} SkListener;

/* @socket is listening. The listener keeps a descriptor of its own. */
SkListener *sk_listener_new (SkServer *server, SkAccess access, GSocket *socket, GError **error);

/* Frees it. A handler of a table's signals may call this in the middle of a request. */
void sk_listener_close (SkListener *self);

/* The daemon's descriptor does not show all that there is to do: after a resume, or a close at the
 * limit of connections, it must be run once more. */
void sk_listener_run_soon (SkListener *self);
