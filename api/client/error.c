#include "api/client/error.h"

#include "core/base/translate.h"

G_DEFINE_QUARK (sk_client_error, sk_client_error)

gboolean
sk_client_fail (GError **error, SkClientError code, const char *msgid, const char *subject)
{
  g_autoptr (GString) message = g_string_new (sk_translate (sk_language_current (), msgid));

  g_string_replace (message, "%s", subject ? subject : "", 1);
  g_set_error_literal (error, SK_CLIENT_ERROR, code, message->str);
  return FALSE;
}
