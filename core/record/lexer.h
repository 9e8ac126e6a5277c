/* The lexer for records: it splits text into tags, comments, moves and so on. */
#pragma once

#include "core/rules/moves.h"

typedef enum {
  SK_LEXEME_END,
  SK_LEXEME_TAG,
  SK_LEXEME_COMMENT,
  SK_LEXEME_NUMBER,
  SK_LEXEME_MOVE,
  SK_LEXEME_SCORE,
  SK_LEXEME_MARK, /* The letter that closes a game in a course log */
  SK_LEXEME_BROKEN_TAG,
  SK_LEXEME_BROKEN_COMMENT,
  /* A title may start with any of the rest */
  SK_LEXEME_WORD,  /* Anything else */
  SK_LEXEME_GLYPH, /* "$14", or a "!?" that stands apart */
  SK_LEXEME_OPEN,
  SK_LEXEME_CLOSE,
} SkLexemeKind;

typedef struct {
  const char *start, *end;
} SkSpan;

typedef struct {
  SkLexemeKind kind;
  SkSpan span;
  gboolean starts_line;
  SkSpan name;       /* Of a tag */
  SkSpan body;       /* A tag's value, a comment's text, or the "!?" after a move */
  SkMove move;       /* Of a move */
  guint64 number;    /* Of a number or a "$14" */
  gboolean dotted;   /* Whether a number has its full stop */
  const char *score; /* As sk_result_code () spells it */
  char mark;         /* A capital */
} SkLexeme;

/* The first lexeme of @text, which is valid UTF-8. The next one follows its span. @last_brace is
 * the last "}" in the text, or NULL. It spares a search for the end of each unclosed comment. */
SkLexeme sk_lexeme_scan (const char *text, const char *last_brace);

static inline gboolean
sk_lexeme_is_closing (const SkLexeme *lexeme)
{
  return lexeme->kind == SK_LEXEME_SCORE || lexeme->kind == SK_LEXEME_MARK;
}

static inline char *
sk_span_dup (SkSpan span)
{
  return g_strndup (span.start, (gsize) (span.end - span.start));
}

/* A tag's value without its escapes and control characters. */
char *sk_lexeme_tag_value (const SkLexeme *lexeme);

gboolean sk_lexeme_ends_line (const SkLexeme *lexeme);

/* Whether the line that starts with @first reads as a heading and not as part of a game. */
gboolean sk_lexeme_starts_title (const SkLexeme *first);
