/* The errors of a client. */
#pragma once

#include "core/base/language.h"

#define SK_CLIENT_ERROR (sk_client_error_quark ())
GQuark sk_client_error_quark (void);

/* Messages are for the player, in the current language, and are safe to print. The first two
 * errors are temporary. */
typedef enum {
  SK_CLIENT_ERROR_UNREACHABLE, /* There is no reply, or it is not the API's */
  SK_CLIENT_ERROR_BUSY,        /* The host asks for a retry later */
  SK_CLIENT_ERROR_REFUSED,
  SK_CLIENT_ERROR_NAME,      /* A seat is refused because the name is somebody else's */
  SK_CLIENT_ERROR_UNTRUSTED, /* The host sent invalid data */
  SK_CLIENT_ERROR_TOO_OLD,   /* The host runs release 1.0 */
  SK_CLIENT_ERROR_LINK,
} SkClientError;

/* Sets @error from @msgid, in which a "%s" stands for @subject, and returns FALSE. */
gboolean sk_client_fail (GError **error, SkClientError code, const char *msgid,
                         const char *subject);
