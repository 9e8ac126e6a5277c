/* The export command, which prints the games of an archive as records. */
#include <gio/gunixoutputstream.h>
#include <unistd.h>

#include "app/cli/archive-option.h"
#include "core/store/history/export.h"

static SkExit
run (SkCommandLine *cmdline)
{
  const char *path = NULL;
  const SkOption options[] = { SK_ARCHIVE_OPTION (&path), { NULL } };
  g_autoptr (GOutputStream) output = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  g_autoptr (GError) error = NULL;

  sk_command_line_parse (cmdline, options);
  path = sk_cli_archive_path (cmdline, path, SK_HOST_WINDOW);
  if (sk_export (path, output, sk_language_current (), TRUE, &error) >= 0)
    return SK_EXIT_OK;
  if (error->domain != G_IO_ERROR)
    return sk_cli_archive_error (path, error);
  return sk_cli_error (_ ("Could not write the output: %s"), error->message);
}

const SkCommand sk_command_export = {
  .name = "export",
  .summary = N_ ("Print every game in an archive as a record"),
  .run = run,
};
