/* The record reader's buffer of decoded text: a whole file, or the next lines of a stream. */
#pragma once

#include "core/record/record.h"

/* Replaces a byte that could not be decoded, so that only the game that has it is refused. Every
 * line ending becomes "\n", so this character cannot otherwise occur. */
#define SK_BAD_BYTE '\r'

typedef struct {
  GString *text;        /* UTF-8 in which "\n" ends the lines */
  guint lines_before;   /* How many lines were dropped from its start */
  GInputStream *stream; /* NULL once @text holds all that is left */
  char *encoding;       /* As named by the caller or a byte order mark; NULL for the format's own */
  GIConv decoder;       /* From @encoding, or NULL if the input is taken as it is */
  GString *undecoded;   /* The end of the input so far, if it stops within a character */
  GString *unread;      /* Decoded, but not yet a whole line */
  SkLanguage language;
  gboolean started;
  gboolean stored;        /* This program wrote the text, so every comment is closed */
  const char *last_brace; /* The last "}" in @text, or NULL */
  gboolean championship;  /* The format, which the first lines decide */
  gsize counted;          /* Up to where lines were last counted */
  guint lines_counted;
} SkSource;

/* @stream and @encoding may be NULL. */
void sk_source_init (SkSource *source, GInputStream *stream, const char *encoding,
                     SkLanguage language);
void sk_source_clear (SkSource *source);

/* Adds the next piece of the input, which is the last if there is no stream. It fails if the first
 * piece is not text. */
gboolean sk_source_append (SkSource *source, const char *data, gsize size, GError **error);

/* Drops the text before @offset, and reads at least as much again as is left, so that a long game
 * takes linear time. */
gboolean sk_source_refill (SkSource *source, gsize offset, GError **error);

/* Fails, naming the line, if a byte between @start and @end could not be decoded. */
gboolean sk_source_check (SkSource *source, const char *start, const char *end, GError **error);

/* The number of the line that holds @where. It counts from the previous call's answer. */
guint sk_source_line_at (SkSource *source, const char *where);
