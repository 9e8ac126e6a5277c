/* Reads a text one game at a time. A game has four parts, each optional: a title, tags, moves and a
 * closing, which is its result. */
#include "core/base/translate.h"
#include "core/record/chinese-championship.h"
#include "core/rules/notation/sentences.h"

struct SkRecordReader {
  SkSource source;
  SkRules assumed;
  gboolean has_read;  /* At least one game, good or bad */
  GError *unreadable; /* Why the rest of the text cannot be read, or NULL */
  gboolean gave_up;   /* That error has been returned */
  SkSpan no_title;    /* Lines already found not to be a title */
  gsize offset;       /* Where the next game starts in the source's text */
};

/* Lines of words are a title only if tags or move 1 follow them. Otherwise they are mistyped moves.
 */
static gboolean
read_title (SkParser *parser, SkSpan *no_title)
{
  SkLexeme *lexeme = parser->lexeme;
  SkSpan title = { lexeme->span.start, NULL };
  SkLexeme next = *lexeme;

  if (no_title->start && title.start > no_title->start && title.start < no_title->end)
    return TRUE;
  while (sk_lexeme_starts_title (&next) || (title.end != NULL && *next.span.start == ';')) {
    title.end = strchrnul (next.span.start, '\n');
    next = sk_parser_scan (parser, title.end);
  }
  if (title.end == NULL)
    return TRUE;
  if (next.kind != SK_LEXEME_TAG && !(next.kind == SK_LEXEME_NUMBER && next.number == 1)) {
    *no_title = title;
    return TRUE;
  }
  *lexeme = next;
  return sk_parser_keep_comment (parser, parser->node, title);
}

static SkLexemeKind
kind_after_comments (SkParser *parser)
{
  SkLexeme lexeme = *parser->lexeme;

  while (lexeme.kind == SK_LEXEME_COMMENT)
    lexeme = sk_parser_scan (parser, lexeme.span.end);
  return lexeme.kind;
}

/* Comments after the last tag are left for later, since their shapes need the board's size. */
static gboolean
read_tags (SkParser *parser)
{
  const SkLexeme *lexeme = parser->lexeme;

  for (; kind_after_comments (parser) == SK_LEXEME_TAG; sk_parser_advance (parser)) {
    for (; lexeme->kind == SK_LEXEME_COMMENT; sk_parser_advance (parser))
      if (!sk_parser_keep_comment (parser, SK_ROOT, lexeme->body))
        return FALSE;
    if (!sk_parser_take_tag (parser, lexeme))
      return FALSE;
  }
  return TRUE;
}

/* The closing takes the rest of its line, unless the next game plainly starts there. */
static gboolean
read_closing (SkParser *parser)
{
  const SkLexeme *lexeme = parser->lexeme;

  if (!sk_lexeme_is_closing (lexeme))
    return TRUE;
  do {
    if (lexeme->kind == SK_LEXEME_MARK) {
      parser->stated.mark = lexeme->mark;
      parser->stated_at = lexeme->span.start;
    } else if (!(lexeme->kind == SK_LEXEME_SCORE
                     ? sk_parser_state_score (parser, lexeme->score, lexeme->span.start)
                     : sk_parser_keep_comment (parser, parser->node, lexeme->body))) {
      return FALSE;
    }
    sk_parser_advance (parser);
  } while (!lexeme->starts_line &&
           (sk_lexeme_is_closing (lexeme) || lexeme->kind == SK_LEXEME_COMMENT));

  /* A course log's "#" may be on a line of its own. */
  if (parser->stated.mark && *lexeme->span.start == '#' &&
      lexeme->span.end == lexeme->span.start + 1 && sk_lexeme_ends_line (lexeme))
    sk_parser_advance (parser);
  if (kind_after_comments (parser) == SK_LEXEME_END)
    return sk_parser_take_moves (parser);
  return lexeme->starts_line || lexeme->kind == SK_LEXEME_TAG ||
         (lexeme->kind == SK_LEXEME_NUMBER && lexeme->number == 1) ||
         sk_parser_fail_at_move (parser, SK_RECORD_ERROR_MALFORMED,
                                 sk_game_ply (parser->record->game), lexeme->span,
                                 sk_translate (parser->language, "The game was already over."));
}

static gboolean
apply_result (SkParser *parser)
{
  SkGame *game = parser->record->game;
  const SkPosition *last = sk_game_position (game);
  SkResult on_board = sk_game_result (game);

  return sk_parser_apply_result (parser) ||
         sk_parser_fail (
             parser, SK_RECORD_ERROR_WRONG_RESULT, parser->stated_at,
             sk_translate (parser->language,
                           "The stated ending does not fit the moves, which give “%s” with %d "
                           "white and %d black pieces."),
             sk_result_headline (on_board, parser->language), sk_position_count (last, SK_WHITE),
             sk_position_count (last, SK_BLACK));
}

/* Skips the rest of a bad game: up to the next tags, or to the end of the closing's line. */
static void
skip_rest (SkParser *parser, gboolean closed)
{
  const SkLexeme *lexeme = parser->lexeme;

  while (!closed && parser->node == SK_ROOT &&
         (lexeme->kind == SK_LEXEME_TAG || lexeme->kind == SK_LEXEME_BROKEN_TAG ||
          lexeme->kind == SK_LEXEME_COMMENT))
    sk_parser_advance (parser);
  while (lexeme->kind != SK_LEXEME_END && lexeme->kind != SK_LEXEME_TAG &&
         !(closed && lexeme->starts_line)) {
    closed |= sk_lexeme_is_closing (lexeme);
    sk_parser_advance (parser);
  }
}

static gboolean
read_parts (SkRecordReader *reader, SkParser *parser)
{
  gboolean has_moves = read_title (parser, &reader->no_title) && read_tags (parser) &&
                       sk_parser_start_game (parser, reader->assumed) &&
                       sk_parser_take_moves (parser) && sk_parser_take_result_tags (parser);

  if (!has_moves || !read_closing (parser) || !apply_result (parser)) {
    skip_rest (parser, has_moves);
    return FALSE;
  }
  sk_parser_take_names_and_date (parser);
  return TRUE;
}

/* Moves *@where past the game there, good or bad. FALSE with no error means that there is none. */
static gboolean
read_game (SkRecordReader *reader, SkParser *parser, const char **where)
{
  gboolean found;

  if (reader->source.championship)
    return sk_championship_read (parser, where);
  *parser->lexeme = sk_parser_scan (parser, *where);
  found = kind_after_comments (parser) != SK_LEXEME_END && read_parts (reader, parser);
  *where = parser->lexeme->span.start;
  return found;
}

/* Reads the next game from the buffered text. Returns FALSE, with nothing changed, if it needs more
 * text. */
static gboolean
try_game (SkRecordReader *reader, SkRecord **result, GError **error)
{
  const char *text = reader->source.text->str, *start = text + reader->offset, *where = start;
  g_autoptr (SkRecord) record = sk_record_new (NULL, NULL, NULL);
  g_autoptr (GError) fault = NULL;
  SkLexeme next;
  SkParser parser = { .source = &reader->source,
                      .lexeme = &next,
                      .language = reader->source.language,
                      .error = &fault,
                      .record = record };
  gboolean found;

  found = read_game (reader, &parser, &where);
  for (SkKnownTag tag = 0; tag < SK_N_TAGS; tag++)
    g_free (parser.values[tag]);
  if (parser.saw_end && reader->source.stream != NULL)
    return FALSE;

  reader->offset = (gsize) (where - text);
  if (!found && fault == NULL && !reader->has_read)
    g_set_error_literal (
        &fault, SK_RECORD_ERROR, SK_RECORD_ERROR_EMPTY,
        sk_translate (parser.language, "There is no game here: no tags and no moves."));
  reader->has_read = TRUE;

  /* A wrong encoding is reported first, since it may be the cause of any other error. */
  if (!sk_source_check (&reader->source, start, where, error))
    return TRUE;
  if (found)
    *result = g_steal_pointer (&record);
  else if (fault != NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  return TRUE;
}

SkRecordReader *
sk_record_reader_new_for_stream (GInputStream *stream, const char *encoding, SkLanguage language)
{
  SkRecordReader *reader = g_new0 (SkRecordReader, 1);

  sk_source_init (&reader->source, stream, encoding, language);
  reader->assumed = SK_RULES_DEFAULT;
  return reader;
}

SkRecordReader *
sk_record_reader_new (GBytes *bytes, const char *encoding, SkLanguage language)
{
  SkRecordReader *reader = sk_record_reader_new_for_stream (NULL, encoding, language);

  sk_source_append (&reader->source, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                    &reader->unreadable);
  return reader;
}

void
sk_record_reader_free (SkRecordReader *reader)
{
  if (reader == NULL)
    return;
  sk_source_clear (&reader->source);
  g_clear_error (&reader->unreadable);
  g_free (reader);
}

void
sk_record_reader_assume_rules (SkRecordReader *reader, const SkRules *rules)
{
  reader->assumed = *rules;
}

SkRecord *
sk_record_reader_next (SkRecordReader *reader, GError **error)
{
  SkRecord *record = NULL;

  while (reader->unreadable == NULL && !try_game (reader, &record, error)) {
    sk_source_refill (&reader->source, reader->offset, &reader->unreadable);
    reader->offset = 0;
    reader->no_title = (SkSpan){ 0 };
  }
  if (reader->unreadable != NULL && !reader->gave_up)
    g_propagate_error (error, g_error_copy (reader->unreadable));
  reader->gave_up = reader->unreadable != NULL;
  return record;
}

SkRecord *
sk_record_from_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (SkRecordReader) reader = sk_record_reader_new (bytes, NULL, SK_ENGLISH);

  reader->source.stored = TRUE;
  return sk_record_reader_next (reader, NULL);
}

gsize
sk_record_reader_tell (const SkRecordReader *reader)
{
  return reader->offset;
}

void
sk_record_reader_seek (SkRecordReader *reader, gsize offset)
{
  reader->offset = offset;
}
