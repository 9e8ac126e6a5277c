/* Interpreting a record's tags. */
#include "core/base/translate.h"
#include "core/record/parser-state.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"

static const char *const tag_names[SK_N_TAGS] = {
  "White",      "Black",    "Date", "Size",   "Steps",
  "CountAfter", "Position", "FEN",  "Result", "Termination",
};

static gboolean
refuse_value (SkParser *parser, SkKnownTag tag, const char *choices)
{
  const char *value = parser->values[tag];
  g_autofree char *word = sk_span_quote ((SkSpan){ value, value + strlen (value) });

  return sk_parser_fail (
      parser, SK_RECORD_ERROR_MALFORMED, parser->tags_at[tag],
      sk_translate (parser->language, "The tag %s cannot be “%s”. It takes: %s."), tag_names[tag],
      word, choices);
}

/* A value too long to show is cut short, and kept whole as a comment. */
static char *
take_value (SkParser *parser, const SkLexeme *lexeme)
{
  g_autofree char *whole = sk_lexeme_tag_value (lexeme);
  char *value = sk_record_shorten (whole);

  if (strcmp (value, whole) != 0)
    sk_record_add_comment (parser->record, SK_ROOT, whole);
  return value;
}

gboolean
sk_parser_take_tag (SkParser *parser, const SkLexeme *lexeme)
{
  g_autofree char *name = sk_span_dup (lexeme->name);
  g_autofree char *value = take_value (parser, lexeme);

  for (SkKnownTag tag = 0; tag < SK_N_TAGS; tag++) {
    if (g_ascii_strcasecmp (name, tag_names[tag]) != 0)
      continue;
    if (parser->values[tag] != NULL)
      return strcmp (parser->values[tag], value) == 0 ||
             sk_parser_fail (
                 parser, SK_RECORD_ERROR_MALFORMED, lexeme->span.start,
                 sk_translate (parser->language,
                               "The tag %s is given twice. End a game that has no moves with *."),
                 tag_names[tag]);
    parser->values[tag] = g_steal_pointer (&value);
    parser->tags_at[tag] = lexeme->span.start;
    return TRUE;
  }
  if (!sk_parser_has_room_for_note (parser, lexeme->span.start))
    return FALSE;
  sk_record_add_tag (parser->record, name, value);
  return TRUE;
}

/* A tag's value without its padding, or NULL if it is missing, blank or PGN's "?". */
static const char *
given (SkParser *parser, SkKnownTag tag)
{
  char *value = parser->values[tag];

  return value && *g_strstrip (value) && strcmp (value, "?") != 0 ? value : NULL;
}

static gboolean
parse_rules (SkParser *parser, SkRules *rules)
{
  const char *size = given (parser, SK_TAG_SIZE);
  const char *steps = given (parser, SK_TAG_STEPS);
  const char *count_after = given (parser, SK_TAG_COUNT_AFTER);

  if (size && !sk_size_parse (size, &rules->size))
    return refuse_value (parser, SK_TAG_SIZE, "6, 8");
  if (steps && !sk_steps_parse (steps, &rules->steps))
    return refuse_value (parser, SK_TAG_STEPS, "any, forward");
  if (count_after && !sk_number_parse (count_after, 0, SK_MAX_COUNT_AFTER, &rules->count_after))
    return refuse_value (parser, SK_TAG_COUNT_AFTER, "0–" G_STRINGIFY (SK_MAX_COUNT_AFTER));
  return TRUE;
}

gboolean
sk_parser_start_game (SkParser *parser, SkRules rules)
{
  SkKnownTag tag = given (parser, SK_TAG_POSITION) ? SK_TAG_POSITION : SK_TAG_FEN;
  const char *position = given (parser, tag);
  g_autoptr (GError) error = NULL;
  SkPosition start;

  if (!parse_rules (parser, &rules))
    return FALSE;
  if (position == NULL)
    start = sk_position_start (rules.size);
  else if (!sk_position_parse (position, &start, parser->language, &error))
    return sk_parser_fail (parser, SK_RECORD_ERROR_MALFORMED, parser->tags_at[tag], "%s",
                           error->message);
  if (given (parser, SK_TAG_SIZE) && start.board->size != rules.size)
    return sk_parser_fail (
        parser, SK_RECORD_ERROR_MALFORMED, parser->tags_at[tag],
        sk_translate (parser->language, "The position has %d rows, but Size is %d."),
        start.board->size, rules.size);

  rules.size = start.board->size;
  parser->record->game = sk_game_new (&rules, &start);
  return TRUE;
}

gboolean
sk_parser_take_result_tags (SkParser *parser)
{
  const char *result = given (parser, SK_TAG_RESULT);
  const char *reason = given (parser, SK_TAG_TERMINATION);
  SkLexeme score = sk_lexeme_scan (result ? result : "*", NULL);

  parser->stated_at = parser->tags_at[SK_TAG_TERMINATION];
  if (score.kind != SK_LEXEME_SCORE || *score.span.end != '\0')
    return refuse_value (parser, SK_TAG_RESULT, "1-0, 0-1, 1/2-1/2, *");
  if (reason != NULL)
    sk_ending_parse (reason, &parser->stated.reason);
  /* Somebody who finishes a saved game by hand often leaves the tag at "*". */
  return strcmp (score.score, "*") == 0 ||
         sk_parser_state_score (parser, score.score, parser->tags_at[SK_TAG_RESULT]);
}

gboolean
sk_parser_apply_result (SkParser *parser)
{
  const char *words = given (parser, SK_TAG_TERMINATION);
  SkStatedResult *stated = &parser->stated;
  gboolean foreign = words != NULL && stated->reason == SK_ENDING_NONE, exact = FALSE;

  if (stated->score == NULL && stated->mark == 0 &&
      (stated->reason == SK_ENDING_ABANDONED || stated->reason == SK_ENDING_NO_SHOW) &&
      given (parser, SK_TAG_RESULT) != NULL)
    stated->score = "*";
  if (foreign)
    stated->likely = sk_stated_result_interpret (words, &exact);
  if (!sk_stated_result_apply (stated, parser->record->game))
    return FALSE;
  /* Another program's words are kept unless the ending says all that they do. */
  if (foreign && !(exact && sk_game_result (parser->record->game).reason == stated->likely))
    sk_record_add_comment (parser->record, parser->node, words);
  return TRUE;
}

void
sk_parser_take_names_and_date (SkParser *parser)
{
  SkRecord *record = parser->record;

  record->names[SK_WHITE] = g_steal_pointer (&parser->values[SK_TAG_WHITE]);
  record->names[SK_BLACK] = g_steal_pointer (&parser->values[SK_TAG_BLACK]);
  sk_record_set_date_text (record, given (parser, SK_TAG_DATE));
}
