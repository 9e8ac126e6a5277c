/* Sends one HTTP request and streams its reply, on the default main context. It follows no
 * redirection, and uses the system's proxy if sk_link_may_use_proxy () allows. SSL_CERT_FILE names
 * certificates to trust in place of the system's. */
#pragma once

#include <gio/gio.h>

#include "api/client/link.h"

typedef struct SkClientRequest SkClientRequest;

typedef struct {
  guint status;
  guint retry_after; /* Seconds, or 0 */
} SkReplyHead;

/* Called with each chunk of the body. The last call has either an empty chunk or only @error. */
typedef void (*SkChunkFunc) (gpointer data, SkReplyHead head, GBytes *chunk, const GError *error);

/* Requests @path at the origin of @link, with the link's token as the bearer. It is a POST if there
 * is a @body. @callback is never called before this returns. */
SkClientRequest *sk_client_request_new (const SkLink *link, const char *path, GBytes *body,
                                        SkChunkFunc callback, gpointer data);

/* Cancels the request, and the callback is not called again. The callback itself may call this. */
void sk_client_request_free (SkClientRequest *self);

/* Makes later requests open new connections. */
void sk_client_request_forget_connections (void);
