/* Making untrusted text safe to show. */
#pragma once

#include <glib.h>

/* @text, which may be any bytes, as UTF-8 that a terminal cannot take for a command: every control
 * character but the tab and the line feed becomes a space. */
char *sk_printable (const char *text);

/* As sk_printable (), but as one trimmed line of at most @most characters. */
char *sk_printable_line (const char *text, int most);
