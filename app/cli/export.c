#include <gio/gunixoutputstream.h>
#include <unistd.h>

#include "app/cli/archive.h"

static SkExit
run (SkCall *call)
{
  g_autofree char *path = NULL;
  const GOptionEntry entries[] = { SK_ARCHIVE_OPTION (&path), G_OPTION_ENTRY_NULL };
  g_autoptr (GOutputStream) output = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  g_autoptr (SkHistory) history = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  if (!sk_call_parse (call, entries))
    return SK_EXIT_USAGE;

  history = sk_call_open_history (&path);
  sk_history_export_async (history, output, call->language, NULL, sk_keep_result, &result);
  if (sk_history_export_finish (history, sk_await_result (&result), &error) >= 0)
    return SK_EXIT_OK;
  if (error->domain == SK_PLAY_ERROR)
    return sk_call_fail_on_archive (call, path, error);
  return sk_call_fail (call, sk_translate (call->language, "Could not write the output: %s"),
                       error->message);
}

const SkCommand sk_command_export = {
  .name = "export",
  .summary = N_ ("Print every game in an archive as a record"),
  .run = run,
};
