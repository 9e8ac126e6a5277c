/* A stream is read in pieces, and where they are cut must not matter. */
#include "core/record/record.h"

#define PIECE_BYTES (1024 * 1024)

/* Every game as it would be saved, then any error. It frees @reader. */
static char *
read_out (SkRecordReader *reader)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (SkRecord *record; (record = sk_record_reader_next (reader, &error)); sk_record_free (record))
    sk_record_write (record, text);
  g_string_append (text, error ? error->message : "");
  sk_record_reader_free (reader);
  return g_string_free (text, FALSE);
}

static void
assert_streams_alike (GBytes *bytes, const char *end)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autofree char *whole = read_out (sk_record_reader_new (bytes, NULL, SK_ENGLISH));
  g_autofree char *streamed = read_out (sk_record_reader_new_for_stream (stream, NULL, SK_ENGLISH));

  g_assert_cmpstr (streamed, ==, whole);
  g_assert_true (g_str_has_suffix (whole, end));
}

static void
test_cuts (void)
{
  static const char games[] = "b2-a3 *\r\nA\r\nB\r\n[W é]\rc2c3\n1-0\n{a}\n{b\nc}\nd2d3 *\n\nx";

  for (gsize cut = 0; cut < sizeof games; cut++) {
    g_autofree char *space = g_strnfill (PIECE_BYTES - cut - 2, ' ');
    char *text = g_strconcat ("{", space, "}", games, NULL);
    g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

    assert_streams_alike (bytes, "Line 12: move 1, “x”: That is not a move. Write two points, as "
                                 "in b2-c3.");
  }
}

/* The first cut falls within the shell. */
static void
test_utf16 (void)
{
  g_autofree char *lines = g_strnfill (PIECE_BYTES, '\n');
  g_autofree char *text =
      g_strconcat ("b2-a3 *", lines + PIECE_BYTES / 2 + 10, "{🐚} c2-c3 *", lines, "d2-d3 *", NULL);
  gsize size;
  char *data = g_convert (text, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

  assert_streams_alike (bytes, "1. d2-d3 *\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stream/cuts", test_cuts);
  g_test_add_func ("/stream/utf-16", test_utf16);
  return g_test_run ();
}
