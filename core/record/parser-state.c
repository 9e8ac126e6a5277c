#include "core/record/parser-state.h"

#include "core/base/translate.h"
#include "core/record/comment-commands.h"
#include "core/record/comment-escaping.h"
#include "core/rules/notation/notation.h"

#define MAX_QUOTED_CHARACTERS 40

/* Lines are counted only here, so that a good file costs no counting. */
gboolean
sk_parser_fail (SkParser *parser, SkRecordError code, const char *where, const char *format, ...)
{
  g_autofree char *reason = NULL;
  va_list arguments;

  va_start (arguments, format);
  reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_set_error (parser->error, SK_RECORD_ERROR, code, sk_translate (parser->language, "Line %d: %s"),
               sk_source_line_at (parser->source, where), reason);
  return FALSE;
}

char *
sk_span_quote (SkSpan span)
{
  GString *text = g_string_new (NULL);
  const char *at = span.start;

  for (int i = 0; i < MAX_QUOTED_CHARACTERS && at < span.end; i++, at = g_utf8_next_char (at))
    g_string_append_unichar (text, g_unichar_iscntrl (g_utf8_get_char (at)) ? 0xfffd
                                                                            : g_utf8_get_char (at));
  if (at < span.end)
    g_string_append (text, "…");
  return g_string_free (text, FALSE);
}

gboolean
sk_parser_has_room_for_note (SkParser *parser, const char *where)
{
  return parser->n_notes++ < SK_RECORD_MAX_NOTES ||
         sk_parser_fail (
             parser, SK_RECORD_ERROR_TOO_LARGE, where,
             sk_translate (parser->language, "A game can have at most %d tags and comments."),
             SK_RECORD_MAX_NOTES);
}

gboolean
sk_parser_keep_comment (SkParser *parser, SkNodeId node, SkSpan span)
{
  g_autofree char *text = NULL;

  if (!sk_parser_has_room_for_note (parser, span.start))
    return FALSE;
  text = sk_span_dup (span);
  if (!sk_record_take_commands (parser->record, node, text) || *g_strstrip (text) != '\0')
    sk_record_add_comment (parser->record, node, sk_comment_unescape (text));
  return TRUE;
}

/* Whether the line starts with "%", or is a fence in Markdown that names a language: "```pgn". */
static gboolean
is_for_programs (const SkParser *parser, const SkLexeme *lexeme)
{
  const char *text = parser->source->text->str, *where = lexeme->span.start;

  if (*where == '%')
    return where == text || where[-1] == '\n' ||
           g_utf8_get_char (g_utf8_prev_char (where)) == 0xfeff;
  return lexeme->kind == SK_LEXEME_WORD && where - text >= 3 && memcmp (where - 3, "```", 3) == 0 &&
         sk_lexeme_ends_line (lexeme);
}

SkLexeme
sk_parser_scan (SkParser *parser, const char *text)
{
  SkLexeme lexeme = sk_lexeme_scan (text, parser->source->last_brace);
  const char *overrun;

  while (is_for_programs (parser, &lexeme))
    lexeme = sk_lexeme_scan (strchrnul (lexeme.span.start, '\n'), parser->source->last_brace);
  parser->saw_end |= lexeme.kind == SK_LEXEME_END || lexeme.kind == SK_LEXEME_BROKEN_COMMENT;
  if (lexeme.kind == SK_LEXEME_COMMENT && *lexeme.span.start == '{' && !parser->source->stored &&
      (overrun = sk_comment_find_overrun (lexeme.body.start))) {
    lexeme.kind = SK_LEXEME_BROKEN_COMMENT;
    lexeme.span.end = overrun;
  }
  return lexeme;
}

void
sk_parser_advance (SkParser *parser)
{
  *parser->lexeme = sk_parser_scan (parser, parser->lexeme->span.end);
}

gboolean
sk_parser_fail_at_move (SkParser *parser, SkRecordError code, int ply, SkSpan word,
                        const char *reason)
{
  g_autofree char *quoted = sk_span_quote (word);

  return sk_parser_fail (parser, code, word.start,
                         sk_translate (parser->language, "move %d, “%s”: %s"),
                         sk_move_number (parser->record->game, ply), quoted, reason);
}

gboolean
sk_parser_state_score (SkParser *parser, const char *score, const char *where)
{
  if (parser->stated.score != NULL && strcmp (parser->stated.score, score) != 0)
    return sk_parser_fail (
        parser, SK_RECORD_ERROR_WRONG_RESULT, where,
        sk_translate (parser->language, "The result is given as both %s and %s."),
        parser->stated.score, score);
  parser->stated.score = score;
  parser->stated_at = where;
  return TRUE;
}
