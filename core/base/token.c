#include "core/base/token.h"

#include <errno.h>
#include <unistd.h>

#define TOKEN_BYTES 24

static SkToken
encode (const guint8 *bytes)
{
  g_autofree char *text = g_base64_encode (bytes, TOKEN_BYTES);
  SkToken token;

  g_strlcpy (token.text, g_strdelimit (g_strdelimit (text, "+", '-'), "/", '_'), sizeof token.text);
  return token;
}

SkToken
sk_token_new (void)
{
  guint8 bytes[TOKEN_BYTES];

  if (getentropy (bytes, sizeof bytes) != 0)
    g_error ("No random numbers: %s", g_strerror (errno));
  return encode (bytes);
}

SkToken
sk_token_derive (const char *secret, const char *purpose)
{
  g_autoptr (GHmac) hmac = g_hmac_new (G_CHECKSUM_SHA256, (const guchar *) secret, strlen (secret));
  guint8 digest[32];
  gsize length = sizeof digest;

  g_hmac_update (hmac, (const guchar *) purpose, -1);
  g_hmac_get_digest (hmac, digest, &length);
  return encode (digest);
}

SkDigest
sk_token_hash (const char *token)
{
  SkDigest hash = { "" };

  if (token != NULL) {
    g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, token, -1);

    g_strlcpy (hash.text, digest, sizeof hash.text);
  }
  return hash;
}

gboolean
sk_token_is_well_formed (const char *text)
{
  gsize length = strspn (text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-._~");

  return text[length] == '\0' && length >= 22 && length <= 128;
}

gboolean
sk_token_equal (const char *a, const char *b)
{
  gsize length = strlen (a);
  int difference = 0;

  if (length != strlen (b))
    return FALSE;
  for (gsize i = 0; i < length; i++)
    difference |= a[i] ^ b[i];
  return difference == 0;
}
