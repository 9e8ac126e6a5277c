/* Making seat tokens, keys and secrets, and hashing them so that they need not be stored. */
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

/* A token derived from @secret for one @purpose. It does not reveal @secret. */
SkToken sk_token_derive (const char *secret, const char *purpose);

/* NULL gives the empty hash. */
SkDigest sk_token_hash (const char *token);

/* Whether @text has 22 to 128 URL-safe characters. */
gboolean sk_token_is_well_formed (const char *text);

/* Compares in constant time. */
gboolean sk_token_equal (const char *a, const char *b);
