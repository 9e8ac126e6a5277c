/* Creates and reads the file that holds the server's access key. */
#include "api/server/http/server-private.h"
#include "api/server/server.h"
#include "core/base/durable-file.h"
#include "core/base/translate.h"

#define _(msgid) sk_translate (sk_language_current (), msgid)

char *
sk_server_default_key_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "surakarta", "access.key", NULL);
}

static gboolean
create_key_file (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *line = g_strconcat (sk_token_new ().text, "\n", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (line, strlen (line));
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_mkdir_with_parents (folder, 0700);
  return sk_file_replace (file, bytes, 0600, error);
}

/* Reads no more than a key and some white space, in case the file is endless. */
static char *
read_key_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  char text[256] = "";

  if (stream == NULL ||
      !g_input_stream_read_all (G_INPUT_STREAM (stream), text, sizeof text - 1, NULL, NULL, error))
    return NULL;
  return g_strdup (
      g_strstrip (g_str_has_prefix (text, "\ufeff") ? text + strlen ("\ufeff") : text));
}

gboolean
sk_server_load_key (SkServer *self, const char *path, GError **error)
{
  g_autofree char *default_path = sk_server_default_key_path ();
  g_autofree char *key = NULL;
  g_autoptr (GError) cause = NULL;

  path = path ? path : default_path;
  if (g_file_test (path, G_FILE_TEST_EXISTS) || create_key_file (path, &cause))
    key = read_key_file (path, &cause);
  if (key == NULL || !g_regex_match_simple ("^[!-~]{16,128}$", key, G_REGEX_RAW, 0)) {
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The key file %s cannot be used: %s"), path,
        cause ? cause->message : _ ("it must hold one word of 16 to 128 ASCII characters"));
    return FALSE;
  }
  self->watch_key = sk_token_derive (key, "watch");
  g_free (self->key);
  self->key = g_steal_pointer (&key);
  return TRUE;
}
