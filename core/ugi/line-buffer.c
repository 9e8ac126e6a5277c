#include "core/ugi/line-buffer.h"

gboolean
sk_line_buffer_fill (GString *line, gsize most, const char **at, const char *end)
{
  const char *line_break = memchr (*at, '\n', (gsize) (end - *at));
  gsize length = (gsize) ((line_break ? line_break : end) - *at);

  g_string_append_len (line, *at, (gssize) MIN (length, most - line->len));
  *at = line_break ? line_break + 1 : end;
  return line_break != NULL;
}
