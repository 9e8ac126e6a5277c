/* Error messages, interrupts and text widths for the commands of surakarta-cli. */
#pragma once

#include "core/base/translate.h"

#define _(msgid) sk_translate (sk_language_current (), msgid)

typedef enum {
  SK_EXIT_OK,
  SK_EXIT_FAILURE, /* Bad input, or something went wrong */
  SK_EXIT_USAGE,
} SkExit;

/* Prints a message on standard error, and returns SK_EXIT_FAILURE. */
SkExit sk_cli_error (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints a message and ends the process with SK_EXIT_USAGE. Nothing is cleaned up, so call it
 * before the command begins its work. */
G_NORETURN void sk_cli_usage_error (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Sets *@interrupted on Ctrl+C or SIGTERM, and with @on_hang_up also on SIGHUP, unless nohup has
 * the process ignore that. Returns the id of the source. */
guint sk_watch_interrupts (gboolean *interrupted, gboolean on_hang_up);

/* Returns how many of a terminal's columns @text takes. */
int sk_text_width (const char *text);
