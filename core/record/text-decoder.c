#include "core/record/text-decoder.h"

#include <errno.h>

#include "core/base/text-file.h"
#include "core/base/translate.h"
#include "core/record/chinese-championship.h"

#define PIECE_BYTES ((gsize) 1024 * 1024)
#define SNIFFED_BYTES 32
#define NEVER_UTF8 '\xff'

void
sk_source_init (SkSource *source, GInputStream *stream, const char *encoding, SkLanguage language)
{
  *source = (SkSource){ .text = g_string_new (NULL),
                        .encoding = g_strdup (encoding),
                        .undecoded = g_string_new (NULL),
                        .unread = g_string_new (NULL),
                        .language = language };
  g_set_object (&source->stream, stream);
}

/* The buffers may be as large as the file, and a reader may be kept for a long time. */
static void
drop_buffers (SkSource *source)
{
  if (source->unread == NULL)
    return;
  g_string_free (g_steal_pointer (&source->undecoded), TRUE);
  g_string_free (g_steal_pointer (&source->unread), TRUE);
}

void
sk_source_clear (SkSource *source)
{
  g_string_free (source->text, TRUE);
  g_clear_object (&source->stream);
  g_free (source->encoding);
  g_clear_pointer (&source->decoder, g_iconv_close);
  drop_buffers (source);
}

static GIConv
open_decoder (const SkSource *source, const char *encoding, GError **error)
{
  GIConv decoder = g_iconv_open ("UTF-8", encoding);

  if ((gintptr) decoder != -1)
    return decoder;
  g_set_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION,
               sk_translate (source->language, "There is no encoding “%s”"), encoding);
  return NULL;
}

/* Appends @data to @text as UTF-8, and returns how much of it was used: all, if it is the @last. */
static gsize
decode (GIConv decoder, const char *data, gsize size, gboolean last, GString *text)
{
  char *input = (char *) data;
  gsize left = size;

  for (gboolean done = FALSE; !done;) {
    char buffer[4096], *end = buffer;
    gsize room = sizeof buffer;
    gboolean flush = last && left == 0;
    int fault =
        (gssize) g_iconv (decoder, flush ? NULL : &input, &left, &end, &room) < 0 ? errno : 0;

    g_string_append_len (text, buffer, end - buffer);
    done = last ? flush : fault == 0 || fault == EINVAL;
    if (!done && fault != 0 && fault != E2BIG && left > 0) {
      g_string_append_c (text, NEVER_UTF8);
      input++;
      left--;
    }
  }
  return size - left;
}

static void
add_lines (GString *text, const char *at, const char *end)
{
  for (const char *valid_end; at < end; at = valid_end + (valid_end < end)) {
    g_utf8_validate_len (at, (gsize) (end - at), &valid_end);
    for (const char *cr; (cr = memchr (at, '\r', valid_end - at)); at = cr + 1) {
      g_string_append_len (text, at, cr - at);
      if (cr + 1 == end || cr[1] != '\n')
        g_string_append_c (text, '\n');
    }
    g_string_append_len (text, at, valid_end - at);
    if (valid_end < end)
      g_string_append_c (text, SK_BAD_BYTE);
  }
}

/* The championship's format has two encodings, and teams join files of both. So each game is
 * decoded by itself. Returns the end of what was added, or NULL. */
static const char *
add_championship_games (SkSource *source, const char *start, const char *end, GError **error)
{
  GIConv decoder = open_decoder (source, SK_CHAMPIONSHIP_ENCODING, error);
  g_autoptr (GString) game = g_string_new (NULL);
  const char *at = start;

  if (decoder == NULL)
    return NULL;
  for (const char *next; at < end; at = next) {
    next = sk_championship_next_heading (at, end);
    if (next == end && at > start && source->stream != NULL)
      break;
    if (g_utf8_validate_len (at, (gsize) (next - at), NULL)) {
      add_lines (source->text, at, next);
    } else {
      decode (decoder, at, (gsize) (next - at), TRUE, g_string_truncate (game, 0));
      add_lines (source->text, game->str, game->str + game->len);
    }
  }
  g_iconv_close (decoder);
  return at;
}

/* A last CR may be half of a CRLF. */
static const char *
end_of_whole_lines (const GString *text)
{
  const char *end = text->str + text->len;

  while (end > text->str && end[-1] != '\n' && (end[-1] != '\r' || end == text->str + text->len))
    end--;
  return end;
}

static gboolean
choose_decoder (SkSource *source, const char *data, gsize size, GError **error)
{
  const char *marked = sk_text_marked_encoding (data, size);
  const char *zero = memchr (data, '\0', MIN (size, SNIFFED_BYTES));

  if (marked != NULL) {
    g_free (source->encoding);
    source->encoding = g_str_equal (marked, "UTF-8") ? NULL : g_strdup (marked);
  }
  if (source->encoding != NULL)
    return (source->decoder = open_decoder (source, source->encoding, error)) != NULL;

  /* A zero in the first two bytes suggests UTF-16, for which naming the encoding helps. A later one
   * suggests a binary file. */
  if (zero == NULL || zero < data + 2)
    return TRUE;
  g_set_error_literal (
      error, SK_RECORD_ERROR, SK_RECORD_ERROR_NOT_TEXT,
      sk_translate (source->language, "This is not a game record: it is not plain text."));
  return FALSE;
}

gboolean
sk_source_append (SkSource *source, const char *data, gsize size, GError **error)
{
  GString *unread = source->unread, *undecoded = source->undecoded;
  gboolean last = source->stream == NULL;
  const char *end;

  if (!source->started && !choose_decoder (source, size ? data : "", size, error))
    return FALSE;
  g_string_append_len (source->decoder ? undecoded : unread, data, (gssize) size);
  if (source->decoder != NULL)
    g_string_erase (
        undecoded, 0,
        (gssize) decode (source->decoder, undecoded->str, undecoded->len, last, unread));
  if (!source->started)
    source->championship = sk_championship_starts (unread->str, unread->len);
  source->started = TRUE;

  end = last ? unread->str + unread->len : end_of_whole_lines (unread);
  if (!source->championship || source->decoder != NULL)
    add_lines (source->text, unread->str, end);
  else if (!(end = add_championship_games (source, unread->str, end, error)))
    return FALSE;
  g_string_erase (unread, 0, end - unread->str);
  if (last)
    drop_buffers (source);
  source->last_brace = memrchr (source->text->str, '}', source->text->len);
  return TRUE;
}

gboolean
sk_source_refill (SkSource *source, gsize offset, GError **error)
{
  gsize buffered = source->text->len - offset + source->unread->len;
  gsize wanted = MAX (buffered, PIECE_BYTES), got;
  g_autofree char *piece = NULL;

  if (buffered > SK_RECORD_MAX_BYTES) {
    g_set_error (
        error, SK_RECORD_ERROR, SK_RECORD_ERROR_TOO_LARGE,
        sk_translate (source->language, "Line %d: a game is too large: the limit is %d MiB."),
        sk_source_line_at (source, source->text->str + offset), SK_RECORD_MAX_MIB);
    return FALSE;
  }
  source->lines_before = sk_source_line_at (source, source->text->str + offset) - 1;
  source->counted = source->lines_counted = 0;
  g_string_erase (source->text, 0, (gssize) offset);

  wanted = MIN (wanted, SK_RECORD_MAX_BYTES + 1 - buffered);
  piece = g_malloc (wanted);
  if (!g_input_stream_read_all (source->stream, piece, wanted, &got, NULL, error))
    return FALSE;
  if (got < wanted)
    g_clear_object (&source->stream);
  return sk_source_append (source, piece, got, error);
}

gboolean
sk_source_check (SkSource *source, const char *start, const char *end, GError **error)
{
  const char *bad = memchr (start, SK_BAD_BYTE, end - start);

  if (bad != NULL)
    g_set_error (error, SK_RECORD_ERROR, SK_RECORD_ERROR_ENCODING,
                 sk_translate (source->language, "Line %d: The text is not in %s."),
                 sk_source_line_at (source, bad),
                 source->encoding       ? source->encoding
                 : source->championship ? SK_CHAMPIONSHIP_ENCODING
                                        : "UTF-8");
  return bad == NULL;
}

guint
sk_source_line_at (SkSource *source, const char *where)
{
  const char *text = source->text->str, *at = text + source->counted;

  for (; at > where; at--)
    source->lines_counted -= at[-1] == '\n';
  for (; (at = memchr (at, '\n', where - at)); at++)
    source->lines_counted++;
  source->counted = (gsize) (where - text);
  return source->lines_before + source->lines_counted + 1;
}
