#include "app/cli/terminal.h"

#include <glib-unix.h>
#include <stdio.h>

#include "core/base/printable.h"

static void G_GNUC_PRINTF (1, 0) print_error (const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  g_autofree char *printable = sk_printable (message);

  /* This keeps the order when both streams go to the same file. */
  fflush (stdout);
  fprintf (stderr, "surakarta-cli: %s\n", printable);
}

SkExit
sk_cli_error (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_error (format, arguments);
  va_end (arguments);
  return SK_EXIT_FAILURE;
}

void
sk_cli_usage_error (const char *format, ...)
{
  /* The program's name is set once the command is known, and includes the command. */
  g_autofree char *help =
      g_strconcat (g_get_prgname () ? g_get_prgname () : "surakarta-cli", " --help", NULL);
  va_list arguments;

  va_start (arguments, format);
  print_error (format, arguments);
  va_end (arguments);
  fprintf (stderr, _ ("Try “%s”.\n"), help);
  _Exit (SK_EXIT_USAGE);
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
add_signal (GSource *parent, int number, gboolean *interrupted)
{
  g_autoptr (GSource) source = g_unix_signal_source_new (number);

  g_source_set_callback (source, set_flag, interrupted, NULL);
  g_source_add_child_source (parent, source);
}

guint
sk_watch_interrupts (gboolean *interrupted, gboolean on_hang_up)
{
  g_autoptr (GSource) source = g_unix_signal_source_new (SIGINT);
  struct sigaction hang_up;

  g_source_set_callback (source, set_flag, interrupted, NULL);
  add_signal (source, SIGTERM, interrupted);
  if (on_hang_up && sigaction (SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
    add_signal (source, SIGHUP, interrupted);
  return g_source_attach (source, NULL);
}

int
sk_text_width (const char *text)
{
  int width = 0;

  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    width += g_unichar_iszerowidth (character) ? 0 : 1 + g_unichar_iswide (character);
  }
  return width;
}
