/* One client's socket. It reads each request, passes it to the router, and sends the reply. */
#pragma once

#include "api/server/http/listener.h"

#define SK_MAX_BODY_BYTES (64 * 1024)
#define SK_REQUEST_SECONDS 30

typedef struct SkConnection SkConnection;

void sk_connection_resume (SkConnection *self);

/* Call this when the client has closed its end. */
void sk_connection_hang_up (SkConnection *self);

/* These are libmicrohttpd's callbacks. */
void sk_connection_on_socket (void *listener, struct MHD_Connection *handle, void **context,
                              enum MHD_ConnectionNotificationCode event);
void *sk_connection_on_target (void *unused, const char *target, struct MHD_Connection *handle);
enum MHD_Result sk_connection_on_request (void *unused, struct MHD_Connection *handle,
                                          const char *path, const char *method, const char *version,
                                          const char *upload, size_t *upload_size, void **context);
void sk_connection_on_completed (void *unused, struct MHD_Connection *handle, void **context,
                                 enum MHD_RequestTerminationCode reason);
