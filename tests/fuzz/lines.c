/* Fuzzes the line buffer. The input is a line's maximum length, the size of a read less one, and a
 * program's output. The lines must be the same however that is split into reads. */
#include "core/ugi/line-buffer.h"
#include "tests/fuzz/fuzz.h"

/* Checks @line against the one that starts at @start, and returns where the next does. */
static const char *
check_line (const GString *line, gsize most, const char *start, const char *end)
{
  gsize length = 0;

  while (start + length < end && start[length] != '\n')
    length++;
  g_assert_cmpmem (line->str, line->len, start, MIN (length, most));
  return start + length + 1;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GString) line = g_string_new (NULL);
  const char *at, *start, *end;

  if (size < 2)
    return 0;
  at = start = (const char *) data + 2;
  end = (const char *) data + size;
  while (at < end) {
    const char *read_end = at + MIN (data[1] + 1, end - at);

    while (sk_line_buffer_fill (line, data[0], &at, read_end)) {
      start = check_line (line, data[0], start, end);
      g_assert_true (start == at);
      g_string_truncate (line, 0);
    }
    g_assert_true (at == read_end);
  }
  g_assert_null (memchr (start, '\n', (gsize) (end - start)));
  g_assert_cmpmem (line->str, line->len, start, MIN ((gsize) (end - start), data[0]));
  return 0;
}
