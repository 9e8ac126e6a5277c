#include "app/cli/archive-option.h"

#include "core/store/archive/archive.h"

const char *
sk_cli_archive_path (const SkCommandLine *cmdline, const char *path, SkHost host)
{
  const char *caution;

  if (path == NULL) {
    char *usual = sk_lobby_default_path (host);

    g_ptr_array_add (cmdline->strings, usual);
    path = usual;
  }
  caution = sk_archive_caution (path, sk_language_current ());
  if (caution != NULL)
    sk_cli_error ("%s: %s", path, caution);
  return path;
}

SkExit
sk_cli_archive_error (const char *path, const GError *error)
{
  g_autofree char *served = sk_lobby_default_path (SK_HOST_SERVER);

  sk_cli_error ("%s: %s", path,
                sk_language_current () == SK_ENGLISH
                    ? error->message
                    : sk_play_error_sentence (error, sk_language_current ()));
  if (g_error_matches (error, SK_PLAY_ERROR, SK_PLAY_ERROR_NO_ARCHIVE) &&
      g_file_test (served, G_FILE_TEST_EXISTS))
    sk_cli_error (_ ("For the games of serve, add --archive %s"), served);
  return SK_EXIT_FAILURE;
}
