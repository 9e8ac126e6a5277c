/* Splits a stream into lines of a limited length. GDataInputStream has no such limit. */
#pragma once

#include <glib.h>

/* Moves *@at past the next line break, or else to @end, and returns whether there was one. The
 * bytes before it are appended to @line, up to a length of @most. */
gboolean sk_line_buffer_fill (GString *line, gsize most, const char **at, const char *end);
