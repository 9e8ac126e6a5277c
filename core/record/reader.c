/* A game is read in four parts, each optional: a title, tags, moves and a closing. */
#include "core/base/catalogue.h"
#include "core/record/championship.h"
#include "core/rules/notation/sentences.h"

struct SkRecordReader {
  SkSource source;
  SkRules assumed;
  gboolean has_read;  /* A game, good or bad */
  GError *unreadable; /* Why there is no game to read, if so */
  gboolean gave_up;   /* That has been reported */
  SkSpan no_title;    /* Lines of words with no tags below them, which need no second look */
  gsize place;        /* Of the next game, in the source's text */
};

/* Only tags or move 1 below them show that lines of words are a title and not moves gone wrong. */
static gboolean
read_title (SkReading *reading, SkSpan *no_title)
{
  SkLexeme *lexeme = reading->lexeme;
  SkSpan title = { lexeme->span.start, NULL };
  SkLexeme next = *lexeme;

  if (no_title->start && title.start > no_title->start && title.start < no_title->end)
    return TRUE;
  while (sk_lexeme_starts_title (&next) || (title.end != NULL && *next.span.start == ';')) {
    title.end = strchrnul (next.span.start, '\n');
    next = sk_reading_scan (reading, title.end);
  }
  if (title.end == NULL)
    return TRUE;
  if (next.kind != SK_LEXEME_TAG && !(next.kind == SK_LEXEME_NUMBER && next.number == 1)) {
    *no_title = title;
    return TRUE;
  }
  *lexeme = next;
  return sk_reading_keep_comment (reading, reading->node, title);
}

static SkLexemeKind
kind_after_comments (SkReading *reading)
{
  SkLexeme lexeme = *reading->lexeme;

  while (lexeme.kind == SK_LEXEME_COMMENT)
    lexeme = sk_reading_scan (reading, lexeme.span.end);
  return lexeme.kind;
}

/* Comments below the last tag wait for the board, since they may draw on it. */
static gboolean
read_tags (SkReading *reading)
{
  const SkLexeme *lexeme = reading->lexeme;

  for (; kind_after_comments (reading) == SK_LEXEME_TAG; sk_reading_advance (reading)) {
    for (; lexeme->kind == SK_LEXEME_COMMENT; sk_reading_advance (reading))
      if (!sk_reading_keep_comment (reading, SK_ROOT, lexeme->body))
        return FALSE;
    if (!sk_reading_take_tag (reading, lexeme))
      return FALSE;
  }
  return TRUE;
}

/* The closing takes the rest of its line, unless the next game plainly starts there. */
static gboolean
read_closing (SkReading *reading)
{
  const SkLexeme *lexeme = reading->lexeme;

  if (!sk_lexeme_is_closing (lexeme))
    return TRUE;
  do {
    if (lexeme->kind == SK_LEXEME_MARK) {
      reading->claim.mark = lexeme->mark;
      reading->claim_place = lexeme->span.start;
    } else if (!(lexeme->kind == SK_LEXEME_SCORE
                     ? sk_reading_claim_score (reading, lexeme->score, lexeme->span.start)
                     : sk_reading_keep_comment (reading, reading->node, lexeme->body))) {
      return FALSE;
    }
    sk_reading_advance (reading);
  } while (!lexeme->starts_line &&
           (sk_lexeme_is_closing (lexeme) || lexeme->kind == SK_LEXEME_COMMENT));

  /* A course log's "#" may be on a line of its own. */
  if (reading->claim.mark && *lexeme->span.start == '#' &&
      lexeme->span.end == lexeme->span.start + 1 && sk_lexeme_ends_line (lexeme))
    sk_reading_advance (reading);
  if (kind_after_comments (reading) == SK_LEXEME_END)
    return sk_reading_take_moves (reading);
  return lexeme->starts_line || lexeme->kind == SK_LEXEME_TAG ||
         (lexeme->kind == SK_LEXEME_NUMBER && lexeme->number == 1) ||
         sk_reading_fail_at_move (reading, SK_RECORD_ERROR_MALFORMED,
                                  sk_game_ply (reading->record->game), lexeme->span,
                                  sk_translate (reading->language, "The game was already over."));
}

static gboolean
settle_ending (SkReading *reading)
{
  SkGame *game = reading->record->game;
  const SkPosition *last = sk_game_position (game);
  SkResult on_board = sk_game_result (game);

  return sk_reading_settle_claim (reading) ||
         sk_reading_fail (
             reading, SK_RECORD_ERROR_WRONG_RESULT, reading->claim_place,
             sk_translate (reading->language,
                           "The stated ending does not fit the moves, which give “%s” with %d "
                           "white and %d black pieces."),
             sk_result_headline (on_board, reading->language), sk_position_count (last, SK_WHITE),
             sk_position_count (last, SK_BLACK));
}

/* Passes over what is left of a bad game: up to the next tags, or through the closing's line. */
static void
skip_rest (SkReading *reading, gboolean closed)
{
  const SkLexeme *lexeme = reading->lexeme;

  while (!closed && reading->node == SK_ROOT &&
         (lexeme->kind == SK_LEXEME_TAG || lexeme->kind == SK_LEXEME_BROKEN_TAG ||
          lexeme->kind == SK_LEXEME_COMMENT))
    sk_reading_advance (reading);
  while (lexeme->kind != SK_LEXEME_END && lexeme->kind != SK_LEXEME_TAG &&
         !(closed && lexeme->starts_line)) {
    closed |= sk_lexeme_is_closing (lexeme);
    sk_reading_advance (reading);
  }
}

static gboolean
read_parts (SkRecordReader *reader, SkReading *reading)
{
  gboolean has_moves = read_title (reading, &reader->no_title) && read_tags (reading) &&
                       sk_reading_start_game (reading, reader->assumed) &&
                       sk_reading_take_moves (reading) && sk_reading_claim_from_tags (reading);

  if (!has_moves || !read_closing (reading) || !settle_ending (reading)) {
    skip_rest (reading, has_moves);
    return FALSE;
  }
  sk_reading_take_names_and_date (reading);
  return TRUE;
}

/* Moves *@place past the game there, good or bad. FALSE with no error means that there is none. */
static gboolean
read_game (SkRecordReader *reader, SkReading *reading, const char **place)
{
  gboolean found;

  if (reader->source.championship)
    return sk_championship_read (reading, place);
  *reading->lexeme = sk_reading_scan (reading, *place);
  found = kind_after_comments (reading) != SK_LEXEME_END && read_parts (reader, reading);
  *place = reading->lexeme->span.start;
  return found;
}

/* Reads the next game from the text in hand. Returns FALSE, having done nothing, if the outcome
 * may depend on text that is still to come. */
static gboolean
try_game (SkRecordReader *reader, SkRecord **result, GError **error)
{
  const char *text = reader->source.text->str, *start = text + reader->place, *place = start;
  g_autoptr (SkRecord) record = sk_record_new (NULL, NULL, NULL);
  g_autoptr (GError) fault = NULL;
  SkLexeme next;
  SkReading reading = { .source = &reader->source,
                        .lexeme = &next,
                        .language = reader->source.language,
                        .error = &fault,
                        .record = record };
  gboolean found;

  found = read_game (reader, &reading, &place);
  for (SkKnownTag tag = 0; tag < SK_N_TAGS; tag++)
    g_free (reading.values[tag]);
  if (reading.saw_end && reader->source.stream != NULL)
    return FALSE;

  reader->place = (gsize) (place - text);
  if (!found && fault == NULL && !reader->has_read)
    g_set_error_literal (
        &fault, SK_RECORD_ERROR, SK_RECORD_ERROR_EMPTY,
        sk_translate (reading.language, "There is no game here: no tags and no moves."));
  reader->has_read = TRUE;

  /* A wrong encoding comes first, since any other fault may follow from it. */
  if (!sk_source_check (&reader->source, start, place, error))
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
    sk_source_refill (&reader->source, reader->place, &reader->unreadable);
    reader->place = 0;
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
  return reader->place;
}

void
sk_record_reader_seek (SkRecordReader *reader, gsize place)
{
  reader->place = place;
}
