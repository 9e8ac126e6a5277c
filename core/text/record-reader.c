/* A game is read in four parts, each optional: a title, tags, moves and a closing. */
#include "core/text/catalogue.h"
#include "core/text/codes.h"
#include "core/text/date.h"
#include "core/text/notation.h"
#include "core/text/record-ending.h"
#include "core/text/record-text.h"
#include "core/text/sentences.h"

#define MAX_NOTES 100000
#define MAX_QUOTED_CHARACTERS 40

struct SkRecordReader {
  SkLanguage language;
  SkRules assumed;
  char *text;
  GError *unreadable; /* Why there is no game to read, if so */
  SkToken token;      /* The next one */
};

typedef enum {
  TAG_WHITE = SK_WHITE,
  TAG_BLACK = SK_BLACK,
  TAG_DATE,
  TAG_SIZE,
  TAG_STEPS,
  TAG_COUNT_AFTER,
  TAG_POSITION,
  TAG_RESULT,
  TAG_TERMINATION,
  N_TAGS,
} Tag;

static const char *const tag_names[N_TAGS] = {
  "White", "Black", "Date", "Size", "Steps", "CountAfter", "Position", "Result", "Termination",
};

/* One game while it is being read. */
typedef struct {
  SkRecordReader *reader;
  SkLanguage language;
  GError **error;
  SkRecord *record;
  char *values[N_TAGS];
  const char *places[N_TAGS];
  SkClaim claim;
  const char *claim_place;
} Reading;

static void
advance (SkRecordReader *reader)
{
  reader->token = sk_token_scan (reader->token.span.end);
}

/* Lines are counted only here, so that a good file never pays for them. */
static gboolean G_GNUC_PRINTF (4, 5)
    fail (Reading *reading, SkRecordError code, const char *place, const char *format, ...)
{
  g_autofree char *reason = NULL;
  va_list arguments;
  int line = 1;

  for (const char *at = reading->reader->text; at < place; at++)
    line += *at == '\n';
  va_start (arguments, format);
  reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_set_error (reading->error, SK_RECORD_ERROR, code,
               sk_translate (reading->language, "Line %d: %s"), line, reason);
  return FALSE;
}

/* The start of @span, fit to be shown in a message. */
static char *
quote (SkSpan span)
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

static gboolean
fail_at_move (Reading *reading, SkRecordError code, const char *reason)
{
  const SkGame *game = reading->record->game;
  SkSpan span = reading->reader->token.span;
  g_autofree char *word = quote (span);

  return fail (reading, code, span.start, sk_translate (reading->language, "move %d, “%s”: %s"),
               sk_move_number (game, sk_game_ply (game)), word, reason);
}

static gboolean
refuse_move (Reading *reading, SkVerdict verdict)
{
  g_autofree char *reason = sk_verdict_sentence (&verdict, reading->language);

  return fail_at_move (reading,
                       verdict.refusal == SK_REFUSAL_NOT_A_MOVE ? SK_RECORD_ERROR_MALFORMED
                                                                : SK_RECORD_ERROR_ILLEGAL_MOVE,
                       reason);
}

static gboolean
refuse_value (Reading *reading, Tag tag, const char *choices)
{
  const char *value = reading->values[tag];
  g_autofree char *word = quote ((SkSpan){ value, value + strlen (value) });

  return fail (reading, SK_RECORD_ERROR_MALFORMED, reading->places[tag],
               sk_translate (reading->language, "The tag %s cannot be “%s”. It takes: %s."),
               tag_names[tag], word, choices);
}

static gboolean
has_room_for_note (Reading *reading, const char *place)
{
  return reading->record->tags->len + reading->record->comments->len < MAX_NOTES ||
         fail (reading, SK_RECORD_ERROR_TOO_LARGE, place,
               sk_translate (reading->language, "A game can have at most %d tags and comments."),
               MAX_NOTES);
}

static gboolean
keep_comment (Reading *reading, SkSpan span)
{
  const SkGame *game = reading->record->game;
  g_autofree char *text = NULL;

  if (!has_room_for_note (reading, span.start))
    return FALSE;
  text = sk_span_dup (span);
  sk_record_add_comment (reading->record, game ? sk_game_ply (game) : 0, text);
  return TRUE;
}

/* Only tags below them show that lines of words are a title and not moves gone wrong. */
static gboolean
read_title (Reading *reading)
{
  SkToken *token = &reading->reader->token;
  SkSpan title = { token->span.start, NULL };
  SkToken next = *token;

  while (sk_token_starts_title (&next)) {
    title.end = strchrnul (next.span.start, '\n');
    next = sk_token_scan (title.end);
  }
  if (title.end == NULL || next.kind != SK_TOKEN_TAG)
    return TRUE;
  *token = next;
  return keep_comment (reading, title);
}

static gboolean
read_tag (Reading *reading, const SkToken *token)
{
  g_autofree char *name = sk_span_dup (token->name);
  g_autofree char *value = sk_token_tag_value (token);

  for (Tag tag = 0; tag < N_TAGS; tag++) {
    if (g_ascii_strcasecmp (name, tag_names[tag]) != 0)
      continue;
    if (reading->values[tag] != NULL)
      return fail (reading, SK_RECORD_ERROR_MALFORMED, token->span.start,
                   sk_translate (reading->language,
                                 "The tag %s is given twice. End a game that has no moves with *."),
                   tag_names[tag]);
    reading->values[tag] = g_steal_pointer (&value);
    reading->places[tag] = token->span.start;
    return TRUE;
  }
  if (!has_room_for_note (reading, token->span.start))
    return FALSE;
  sk_record_add_tag (reading->record, name, value);
  return TRUE;
}

static gboolean
read_tags (Reading *reading)
{
  const SkToken *token = &reading->reader->token;

  for (; token->kind == SK_TOKEN_TAG || token->kind == SK_TOKEN_COMMENT; advance (reading->reader))
    if (!(token->kind == SK_TOKEN_TAG ? read_tag (reading, token)
                                      : keep_comment (reading, token->body)))
      return FALSE;
  return TRUE;
}

/* A tag's value without its padding, or NULL if it is missing, blank or PGN's "?". */
static const char *
given (Reading *reading, Tag tag)
{
  char *value = reading->values[tag];

  return value && *g_strstrip (value) && strcmp (value, "?") != 0 ? value : NULL;
}

static gboolean
parse_size (const char *text, int *size)
{
  static const char *const spellings[] = { "6", "6x6", "6×6", "8", "8x8", "8×8" };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
    *size = g_ascii_digit_value (*spellings[i]);
    if (g_ascii_strcasecmp (text, spellings[i]) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
parse_rules (Reading *reading, SkRules *rules)
{
  const char *size = given (reading, TAG_SIZE);
  const char *steps = given (reading, TAG_STEPS);
  const char *count_after = given (reading, TAG_COUNT_AFTER);
  gint64 moves = rules->count_after;

  if (size && !parse_size (size, &rules->size))
    return refuse_value (reading, TAG_SIZE, "6, 8");
  if (steps && !sk_steps_parse (steps, &rules->steps))
    return refuse_value (reading, TAG_STEPS, "any, forward");
  if (count_after &&
      !g_ascii_string_to_signed (count_after, 10, 0, SK_MAX_COUNT_AFTER, &moves, NULL))
    return refuse_value (reading, TAG_COUNT_AFTER, "0–" G_STRINGIFY (SK_MAX_COUNT_AFTER));
  rules->count_after = (int) moves;
  return TRUE;
}

static gboolean
start_game (Reading *reading)
{
  const char *position = given (reading, TAG_POSITION);
  SkRules rules = reading->reader->assumed;
  g_autoptr (GError) error = NULL;
  SkPosition start;

  if (!parse_rules (reading, &rules))
    return FALSE;
  if (position == NULL)
    start = sk_position_start (rules.size);
  else if (!sk_position_parse (position, &start, reading->language, &error))
    return fail (reading, SK_RECORD_ERROR_MALFORMED, reading->places[TAG_POSITION], "%s",
                 error->message);
  if (given (reading, TAG_SIZE) && start.board->size != rules.size)
    return fail (reading, SK_RECORD_ERROR_MALFORMED, reading->places[TAG_POSITION],
                 sk_translate (reading->language, "The position has %d rows, but Size is %d."),
                 start.board->size, rules.size);

  rules.size = start.board->size;
  reading->record->game = sk_game_new (&rules, &start);
  return TRUE;
}

static gboolean
read_move (Reading *reading, const SkToken *token)
{
  SkGame *game = reading->record->game;
  SkVerdict verdict = sk_game_judge (game, token->move);

  if (sk_game_is_over (game)) {
    g_autofree char *ending = sk_result_sentence (sk_game_result (game), reading->language);
    g_autofree char *reason = g_strjoin (
        " ", sk_translate (reading->language, "The game was already over."), ending, NULL);

    return fail_at_move (reading, SK_RECORD_ERROR_ILLEGAL_MOVE, reason);
  }
  if (verdict.refusal != SK_REFUSAL_NONE)
    return refuse_move (reading, verdict);

  sk_game_play (game, token->move);
  return token->body.start == token->body.end || keep_comment (reading, token->body);
}

/* A number with no full stop could be anything, so it must be the right one. */
static gboolean
is_move_number (const SkToken *token, const SkGame *game)
{
  int ply = sk_game_ply (game);

  return token->dotted || token->number == (guint64) sk_move_number (game, ply) ||
         token->number == (guint64) ply + 1;
}

static gboolean
read_among_moves (Reading *reading, const SkToken *token)
{
  if (token->kind == SK_TOKEN_MOVE)
    return read_move (reading, token);
  if (token->kind == SK_TOKEN_COMMENT)
    return keep_comment (reading, token->body);
  if (token->kind == SK_TOKEN_NUMBER && is_move_number (token, reading->record->game))
    return TRUE;
  if (token->kind == SK_TOKEN_BROKEN_COMMENT)
    return fail (reading, SK_RECORD_ERROR_MALFORMED, token->span.start, "%s",
                 sk_translate (reading->language, "A comment opens with { and is never closed."));
  if (token->kind == SK_TOKEN_BROKEN_TAG)
    return fail (reading, SK_RECORD_ERROR_MALFORMED, token->span.start, "%s",
                 sk_translate (reading->language, "A tag should look like [White \"name\"]."));
  return refuse_move (reading, (SkVerdict){ .refusal = SK_REFUSAL_NOT_A_MOVE });
}

static gboolean
is_closing (const SkToken *token)
{
  return token->kind == SK_TOKEN_SCORE || token->kind == SK_TOKEN_MARK;
}

static gboolean
read_moves (Reading *reading)
{
  const SkToken *token = &reading->reader->token;

  for (; token->kind != SK_TOKEN_END && token->kind != SK_TOKEN_TAG && !is_closing (token);
       advance (reading->reader))
    if (!read_among_moves (reading, token))
      return FALSE;
  return TRUE;
}

static gboolean
claim_score (Reading *reading, const char *score, const char *place)
{
  if (reading->claim.score != NULL && strcmp (reading->claim.score, score) != 0)
    return fail (reading, SK_RECORD_ERROR_WRONG_RESULT, place,
                 sk_translate (reading->language, "The result is given as both %s and %s."),
                 reading->claim.score, score);
  reading->claim.score = score;
  reading->claim_place = place;
  return TRUE;
}

static gboolean
claim_from_tags (Reading *reading)
{
  const char *result = given (reading, TAG_RESULT);
  const char *reason = given (reading, TAG_TERMINATION);
  SkToken score = sk_token_scan (result ? result : "*");

  reading->claim_place = reading->places[TAG_TERMINATION];
  if (score.kind != SK_TOKEN_SCORE || *score.span.end != '\0')
    return refuse_value (reading, TAG_RESULT, "1-0, 0-1, 1/2-1/2, *");
  /* Other programs have their own words for an ending, which are worth keeping. */
  if (reason && !sk_ending_parse (reason, &reading->claim.reason))
    sk_record_add_comment (reading->record, sk_game_ply (reading->record->game), reason);
  /* "*" is what the tag is left at by someone who finishes a saved game by hand. */
  return strcmp (score.score, "*") == 0 ||
         claim_score (reading, score.score, reading->places[TAG_RESULT]);
}

static gboolean
only_comments_remain (SkToken token)
{
  while (token.kind == SK_TOKEN_COMMENT)
    token = sk_token_scan (token.span.end);
  return token.kind == SK_TOKEN_END;
}

/* The closing takes the rest of its line, unless the next game plainly starts there. */
static gboolean
read_closing (Reading *reading)
{
  const SkToken *token = &reading->reader->token;

  if (!is_closing (token))
    return TRUE;
  do {
    if (token->kind == SK_TOKEN_MARK) {
      reading->claim.mark = token->mark;
      reading->claim_place = token->span.start;
    } else if (!(token->kind == SK_TOKEN_SCORE
                     ? claim_score (reading, token->score, token->span.start)
                     : keep_comment (reading, token->body))) {
      return FALSE;
    }
    advance (reading->reader);
  } while (!token->starts_line && (is_closing (token) || token->kind == SK_TOKEN_COMMENT));

  if (only_comments_remain (*token))
    return read_moves (reading);
  return token->starts_line || token->kind == SK_TOKEN_TAG ||
         (token->kind == SK_TOKEN_NUMBER && token->number == 1) ||
         fail_at_move (reading, SK_RECORD_ERROR_MALFORMED,
                       sk_translate (reading->language, "The game was already over."));
}

static gboolean
settle_ending (Reading *reading)
{
  SkGame *game = reading->record->game;
  const SkPosition *last = sk_game_position (game);
  SkResult on_board = sk_game_result (game);

  return sk_claim_settle (&reading->claim, game) ||
         fail (reading, SK_RECORD_ERROR_WRONG_RESULT, reading->claim_place,
               sk_translate (reading->language,
                             "The stated ending does not fit the moves, which give “%s” with %d "
                             "white and %d black pieces."),
               sk_result_headline (on_board, reading->language), sk_position_count (last, SK_WHITE),
               sk_position_count (last, SK_BLACK));
}

static void
take_names_and_date (Reading *reading)
{
  SkRecord *record = reading->record;
  const char *written = given (reading, TAG_DATE);
  SkDate date;

  record->names[SK_WHITE] = g_steal_pointer (&reading->values[TAG_WHITE]);
  record->names[SK_BLACK] = g_steal_pointer (&reading->values[TAG_BLACK]);
  record->date = written && sk_date_parse (written, &date)
                     ? g_strdup_printf ("%d.%02d.%02d", date.year, date.month, date.day)
                     : g_strdup (written);
}

static SkRecord *
read_game (SkRecordReader *reader, GError **error)
{
  Reading reading = { reader, reader->language, error, sk_record_new (NULL, NULL, NULL) };

  if (read_title (&reading) && read_tags (&reading) && start_game (&reading) &&
      read_moves (&reading) && claim_from_tags (&reading) && read_closing (&reading) &&
      settle_ending (&reading))
    take_names_and_date (&reading);
  else
    g_clear_pointer (&reading.record, sk_record_free);

  for (Tag tag = 0; tag < N_TAGS; tag++)
    g_free (reading.values[tag]);
  return reading.record;
}

SkRecordReader *
sk_record_reader_new (GBytes *bytes, SkLanguage language)
{
  SkRecordReader *reader = g_new0 (SkRecordReader, 1);

  reader->language = language;
  reader->assumed = SK_RULES_DEFAULT;
  reader->text = sk_record_decode (bytes, language, &reader->unreadable);
  if (reader->text == NULL)
    return reader;

  sk_record_reader_seek (reader, 0);
  if (only_comments_remain (reader->token))
    g_set_error_literal (&reader->unreadable, SK_RECORD_ERROR, SK_RECORD_ERROR_EMPTY,
                         sk_translate (language, "There is no game here: no tags and no moves."));
  return reader;
}

void
sk_record_reader_free (SkRecordReader *reader)
{
  if (reader == NULL)
    return;
  g_free (reader->text);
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
  if (reader->unreadable != NULL) {
    g_propagate_error (error, g_error_copy (reader->unreadable));
    return NULL;
  }
  return reader->token.kind == SK_TOKEN_END ? NULL : read_game (reader, error);
}

gsize
sk_record_reader_tell (const SkRecordReader *reader)
{
  return reader->text ? (gsize) (reader->token.span.start - reader->text) : 0;
}

void
sk_record_reader_seek (SkRecordReader *reader, gsize place)
{
  if (reader->text != NULL)
    reader->token = sk_token_scan (reader->text + place);
}

GPtrArray *
sk_record_read_all (GBytes *bytes, SkLanguage language, GError **error)
{
  g_autoptr (SkRecordReader) reader = sk_record_reader_new (bytes, language);
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) sk_record_free);
  GError *failure = NULL;

  for (SkRecord *record; (record = sk_record_reader_next (reader, &failure));)
    g_ptr_array_add (records, record);
  if (failure == NULL)
    return g_steal_pointer (&records);
  g_propagate_error (error, failure);
  return NULL;
}
