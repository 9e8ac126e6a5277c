#include <gio/gunixoutputstream.h>
#include <unistd.h>

#include "app/cli/archive.h"
#include "core/store/history/export.h"

static SkExit
run (SkCall *call)
{
  const char *path = NULL;
  const GOptionEntry entries[] = { SK_ARCHIVE_OPTION (&path), G_OPTION_ENTRY_NULL };
  g_autoptr (GOutputStream) output = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  g_autoptr (GError) error = NULL;

  if (!sk_call_parse (call, entries))
    return SK_EXIT_USAGE;

  path = sk_call_archive_path (call, path, SK_HOST_WINDOW);
  if (sk_export (path, output, call->language, &error) >= 0)
    return SK_EXIT_OK;
  if (error->domain != G_IO_ERROR)
    return sk_call_fail_on_archive (call, path, error);
  return sk_call_fail (call, sk_translate (call->language, "Could not write the output: %s"),
                       error->message);
}

const SkCommand sk_command_export = {
  .name = "export",
  .summary = N_ ("Print every game in an archive as a record"),
  .run = run,
};
