/* Lines out of bytes that come in pieces. GLib's own reader would grow with an endless one. */
#pragma once

#include <glib.h>

/* Moves *@at past the next line break, or else to @end, and says whether there was one. What came
 * before it is added to @line, as far as that stays within @most bytes. */
gboolean sk_line_buffer_fill (GString *line, gsize most, const char **at, const char *end);
