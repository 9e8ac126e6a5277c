/* What can go wrong between a client and its host. */
#pragma once

#include "core/base/language.h"

#define SK_CLIENT_ERROR (sk_client_error_quark ())
GQuark sk_client_error_quark (void);

/* A message is for a player, in the current language, and is safe to print. */
typedef enum {
  SK_CLIENT_ERROR_UNREACHABLE, /* Nothing answers, or something else does. It may well pass. */
  SK_CLIENT_ERROR_BUSY,        /* The host says to come back later */
  SK_CLIENT_ERROR_REFUSED,
  SK_CLIENT_ERROR_UNTRUSTED, /* The host has sent what cannot be right */
  SK_CLIENT_ERROR_TOO_OLD,   /* The host runs release 1.0 */
  SK_CLIENT_ERROR_LINK,
} SkClientError;

/* Sets @error from @msgid, in which a "%s" stands for @subject, and returns FALSE. */
gboolean sk_client_fail (GError **error, SkClientError code, const char *msgid,
                         const char *subject);
