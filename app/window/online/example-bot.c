#include "app/window/online/example-bot.h"

#include <glib/gi18n-lib.h>

#include "app/window/widgets/message-dialogs.h"

#define SOURCE "/games/surakarta/api/examples/bot.py"

static void
on_stopped (GObject *process, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) button = data;
  g_autofree char *output = NULL;

  g_subprocess_communicate_utf8_finish (G_SUBPROCESS (process), result, &output, NULL, NULL);
  if (output == NULL || g_subprocess_get_successful (G_SUBPROCESS (process)) ||
      gtk_widget_get_root (button) == NULL)
    return;
  gtk_widget_set_sensitive (button, TRUE);
  sk_alert_with_output (button, _ ("The Example Bot Has Stopped"), "", g_strchomp (output));
}

/* The built-in source is piped to Python, so there is no file to look for. */
void
sk_example_bot_start (GtkWidget *button, const char *url, const char *id)
{
  g_autoptr (GBytes) source = g_resources_lookup_data (SOURCE, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;

  g_subprocess_launcher_setenv (launcher, "SURAKARTA_URL", url, TRUE);
  g_subprocess_launcher_setenv (launcher, "SURAKARTA_GAME", id, TRUE);
  g_subprocess_launcher_setenv (launcher, "no_proxy", "*", TRUE);
  g_subprocess_launcher_unsetenv (launcher, "SURAKARTA_KEY");
  g_subprocess_launcher_unsetenv (launcher, "SURAKARTA_SECRET");
  process =
      g_subprocess_launcher_spawn (launcher, &error, "python3", "-I", "-", "example-bot", NULL);
  gtk_widget_set_sensitive (button, process == NULL);
  if (process == NULL)
    sk_alert (button, _ ("The Example Bot Needs Python 3"), error->message);
  else
    g_subprocess_communicate_utf8_async (process, g_bytes_get_data (source, NULL), NULL, on_stopped,
                                         g_object_ref (button));
}
