/* Seat tokens, keys and secrets: making them, and checking them without keeping them. */
#pragma once

#include <glib.h>

typedef struct {
  char text[33];
} SkToken;

/* Empty for no token. */
typedef struct {
  char text[65];
} SkDigest;

/* 192 bits from the kernel, in URL-safe characters. */
SkToken sk_token_new (void);

/* The token that @secret gives for @purpose; it tells nothing of @secret. */
SkToken sk_token_derive (const char *secret, const char *purpose);

/* NULL gives the empty hash. */
SkDigest sk_token_hash (const char *token);

/* Whether @text has 22 to 128 URL-safe characters. */
gboolean sk_token_is_well_formed (const char *text);

/* Takes the same time wherever the two differ. */
gboolean sk_token_equal (const char *a, const char *b);
