#include "core/record/parser.h"

#include "core/base/catalogue.h"
#include "core/record/comment-commands.h"
#include "core/record/comment.h"
#include "core/rules/notation/notation.h"

#define MAX_NOTES 100000
#define MAX_QUOTED_CHARACTERS 40

/* Lines are counted only here, so that a good file never pays for them. */
gboolean
sk_reading_fail (SkReading *reading, SkRecordError code, const char *place, const char *format, ...)
{
  g_autofree char *reason = NULL;
  va_list arguments;

  va_start (arguments, format);
  reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_set_error (reading->error, SK_RECORD_ERROR, code,
               sk_translate (reading->language, "Line %d: %s"),
               sk_source_line_at (reading->source, place), reason);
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
sk_reading_has_room_for_note (SkReading *reading, const char *place)
{
  return reading->n_notes++ < MAX_NOTES ||
         sk_reading_fail (
             reading, SK_RECORD_ERROR_TOO_LARGE, place,
             sk_translate (reading->language, "A game can have at most %d tags and comments."),
             MAX_NOTES);
}

gboolean
sk_reading_keep_comment (SkReading *reading, SkNodeId node, SkSpan span)
{
  g_autofree char *text = NULL;

  if (!sk_reading_has_room_for_note (reading, span.start))
    return FALSE;
  text = sk_span_dup (span);
  if (!sk_record_take_commands (reading->record, node, text) || *g_strstrip (text) != '\0')
    sk_record_add_comment (reading->record, node, sk_comment_unescape (text));
  return TRUE;
}

/* Whether the line starts with "%", or is a fence in Markdown that names a language: "```pgn". */
static gboolean
is_for_programs (const SkReading *reading, const SkLexeme *lexeme)
{
  const char *text = reading->source->text->str, *place = lexeme->span.start;

  if (*place == '%')
    return place == text || place[-1] == '\n' ||
           g_utf8_get_char (g_utf8_prev_char (place)) == 0xfeff;
  return lexeme->kind == SK_LEXEME_WORD && place - text >= 3 && memcmp (place - 3, "```", 3) == 0 &&
         sk_lexeme_ends_line (lexeme);
}

SkLexeme
sk_reading_scan (SkReading *reading, const char *text)
{
  SkLexeme lexeme = sk_lexeme_scan (text, reading->source->last_brace);
  const char *overrun;

  while (is_for_programs (reading, &lexeme))
    lexeme = sk_lexeme_scan (strchrnul (lexeme.span.start, '\n'), reading->source->last_brace);
  reading->saw_end |= lexeme.kind == SK_LEXEME_END || lexeme.kind == SK_LEXEME_BROKEN_COMMENT;
  if (lexeme.kind == SK_LEXEME_COMMENT && *lexeme.span.start == '{' && !reading->source->stored &&
      (overrun = sk_comment_find_overrun (lexeme.body.start))) {
    lexeme.kind = SK_LEXEME_BROKEN_COMMENT;
    lexeme.span.end = overrun;
  }
  return lexeme;
}

void
sk_reading_advance (SkReading *reading)
{
  *reading->lexeme = sk_reading_scan (reading, reading->lexeme->span.end);
}

gboolean
sk_reading_fail_at_move (SkReading *reading, SkRecordError code, int ply, SkSpan word,
                         const char *reason)
{
  g_autofree char *quoted = sk_span_quote (word);

  return sk_reading_fail (reading, code, word.start,
                          sk_translate (reading->language, "move %d, “%s”: %s"),
                          sk_move_number (reading->record->game, ply), quoted, reason);
}

gboolean
sk_reading_claim_score (SkReading *reading, const char *score, const char *place)
{
  if (reading->claim.score != NULL && strcmp (reading->claim.score, score) != 0)
    return sk_reading_fail (
        reading, SK_RECORD_ERROR_WRONG_RESULT, place,
        sk_translate (reading->language, "The result is given as both %s and %s."),
        reading->claim.score, score);
  reading->claim.score = score;
  reading->claim_place = place;
  return TRUE;
}
