/* Fuzzes the reading of the access key. */
#include "api/server/server.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/scratch-file.h"

/* The input is the file of the access key. It is accepted, or refused with a valid message. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static SkServer *server;
  const char *path = sk_fuzz_scratch_file_with (data, size);
  g_autoptr (GError) error = NULL;

  if (server == NULL)
    server = sk_server_new (sk_lobby_new (NULL, SK_HOST_SERVER));
  if (sk_server_load_key (server, path, &error))
    g_assert_cmpuint (size, >=, 16);
  else
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
  return 0;
}
