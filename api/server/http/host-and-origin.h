/* A request's Host and Origin: which are allowed, CORS, and the URL that the client used. */
#pragma once

#include "api/server/http/request.h"

/* Refuses a Host or an Origin that is not the server's, so that other web sites cannot use a
 * browser to reach it. The request arrived at @address and @port. */
gboolean sk_request_check_origin (SkRequest *request, GInetAddress *address, int port);

/* Adds the CORS headers and returns TRUE if the request's Origin is allowed. It never refuses. */
gboolean sk_request_share_reply (SkRequest *request, GInetAddress *address, int port);

/* The URL at which the client reaches the server, as the base of a link that it can pass on. */
char *sk_request_base_url (const SkRequest *request);

/* As sk_request_base_url (), but it prefers the listener that other devices can reach. */
char *sk_request_widest_url (const SkRequest *request);

/* Whether the client appears to be on the server's own machine. */
gboolean sk_request_is_from_host (const SkRequest *request);
