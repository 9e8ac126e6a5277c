/* One HTTP request and its reply, on the default main context. It follows no redirection, and uses
 * the system's proxy where its link may. SSL_CERT_FILE names certificates to trust in place of the
 * system's. */
#pragma once

#include <gio/gio.h>

#include "api/client/link.h"

typedef struct SkClientRequest SkClientRequest;

typedef struct {
  guint status;
  guint retry_after; /* Seconds, or 0 */
} SkReplyHead;

/* Is given each piece of the reply's body, and last either an empty one or @error alone. */
typedef void (*SkPieceFunc) (gpointer data, SkReplyHead head, GBytes *piece, const GError *error);

/* @path is at the origin of @link, whose token is the bearer. A POST if there is a @body. @heard is
 * never called from within. */
SkClientRequest *sk_client_request_new (const SkLink *link, const char *path, GBytes *body,
                                        SkPieceFunc heard, gpointer data);

/* At any time, also from @heard. Nothing is heard afterwards. */
void sk_client_request_free (SkClientRequest *self);

/* No later exchange uses a connection that is open now. */
void sk_client_request_forget_connections (void);
