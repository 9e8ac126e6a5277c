/* Splitting a stream into lines. */
#include "core/ugi/line-buffer.h"

/* Checks the complete lines that @reads give, each followed by "|". */
static void
assert_lines (const char *const *reads, gsize most, const char *expected)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (; *reads != NULL; reads++) {
    const char *at = *reads, *end = at + strlen (at);

    while (sk_line_buffer_fill (line, most, &at, end)) {
      g_string_append_printf (lines, "%s|", line->str);
      g_string_truncate (line, 0);
    }
    g_assert_true (at == end);
  }
  g_assert_cmpstr (lines->str, ==, expected);
}

static void
test_lines_span_reads (void)
{
  assert_lines ((const char *[]){ "one\n\ntw", "", "o", "\nthree", NULL }, 80, "one||two|");
}

static void
test_a_long_line_is_truncated (void)
{
  assert_lines ((const char *[]){ "abc", "defgh", "ij\nabcd\nk\n", NULL }, 4, "abcd|abcd|k|");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/line-buffer/lines-span-reads", test_lines_span_reads);
  g_test_add_func ("/line-buffer/long-line", test_a_long_line_is_truncated);
  return g_test_run ();
}
