#include "core/text/catalogue.h"
#include "core/text/record-text.h"

#define SNIFFED_BYTES 256

/* The encoding of text that is wider than a byte, or NULL. With no byte order mark, UTF-16 shows
 * in the zero halves of its ASCII characters. */
static const char *
wide_encoding (const char *data, gsize size)
{
  gsize sniffed = MIN (size, SNIFFED_BYTES);
  gsize zeros[2] = { 0, 0 };

  if (size >= 4 && (memcmp (data, "\xff\xfe\0\0", 4) == 0 || memcmp (data, "\0\0\xfe\xff", 4) == 0))
    return "UTF-32";
  if (size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    return "UTF-16";
  for (gsize i = 0; i < sniffed; i++)
    zeros[i % 2] += data[i] == '\0';
  if (MAX (zeros[0], zeros[1]) <= sniffed / 4)
    return NULL;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/* Windows-1252 is Latin-1 but for these, from 0x80 on. */
static void
append_windows_1252 (GString *text, const char *start, const char *end)
{
  static const gunichar2 upper[] = u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

  for (; start < end; start++) {
    guchar byte = (guchar) *start;

    g_string_append_unichar (text, byte >= 0x80 && byte < 0xa0 ? upper[byte - 0x80] : byte);
  }
}

/* Each line is judged alone, since a file of several games may have been joined from several. */
static char *
decode_lines (const char *data, gsize size)
{
  GString *text = g_string_sized_new (size + 1);
  const char *end = data + size;

  while (data < end) {
    const char *line = data;

    while (data < end && *data != '\n' && *data != '\r')
      data++;
    if (g_utf8_validate_len (line, data - line, NULL))
      g_string_append_len (text, line, data - line);
    else
      append_windows_1252 (text, line, data);
    g_string_append_c (text, '\n');
    if (data < end)
      data += end - data >= 2 && data[0] == '\r' && data[1] == '\n' ? 2 : 1;
  }
  return g_string_free (text, FALSE);
}

char *
sk_record_decode (GBytes *bytes, SkLanguage language, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *converted = NULL;
  const char *encoding;

  if (size == 0)
    return g_strdup ("");
  if (!sk_record_check_size (size, language, error))
    return NULL;

  encoding = wide_encoding (data, size);
  if (encoding != NULL)
    data = converted = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &size, NULL);
  if (data == NULL || memchr (data, '\0', size) != NULL) {
    g_set_error_literal (
        error, SK_RECORD_ERROR, SK_RECORD_ERROR_NOT_TEXT,
        sk_translate (language, "This is not a game record: it is not plain text."));
    return NULL;
  }
  return decode_lines (data, size);
}
