/* Parsing the moves of a game, and of its variations. */
#include "core/base/translate.h"
#include "core/record/parser-state.h"
#include "core/record/tree-private.h"
#include "core/rules/notation/sentences.h"

#define MAX_LEADING 63 /* The most that SkNode's "leading" can hold */

/* The state of the variation being parsed. The main line needs none, since SkGame has its
 * positions. */
typedef struct {
  int depth;
  const char *opening;
  SkNodeId node;
  gboolean has_move;
  SkPosition position, before;
} Variation;

/* In these functions, a NULL @variation means the main line. */

static SkNodeId
last_node (const SkParser *parser, const Variation *variation)
{
  return variation ? variation->node : parser->node;
}

static int
last_ply (const SkParser *parser, const Variation *variation)
{
  return sk_record_node (parser->record, last_node (parser, variation))->ply;
}

static gboolean
refuse (SkParser *parser, const Variation *variation, SkRecordError code, SkSpan word,
        const char *reason)
{
  g_autofree char *whole_reason =
      variation ? g_strjoin (" ", reason,
                             sk_translate (parser->language, "The move is in a variation."), NULL)
                : g_strdup (reason);

  return sk_parser_fail_at_move (parser, code, last_ply (parser, variation), word, whole_reason);
}

/* Whether the move names row 0, or is a first move that would be legal one row up. */
static gboolean
counts_rows_from_zero (const SkParser *parser, SkSpan word, SkVerdict verdict)
{
  const SkGame *game = parser->record->game;
  SkMove move = verdict.move;

  if (parser->source->championship || verdict.refusal == SK_REFUSAL_NOT_A_MOVE)
    return FALSE;
  if (verdict.refusal == SK_REFUSAL_OFF_BOARD) {
    g_autofree char *text = sk_span_dup (word);

    return g_regex_match_simple ("[[:alpha:]]0", text, 0, 0);
  }
  if (sk_game_ply (game) > 0 ||
      MAX (sk_point_row (move.from), sk_point_row (move.to)) + 1 >= SK_MAX_SIZE)
    return FALSE;
  move.from = sk_point (sk_point_column (move.from), sk_point_row (move.from) + 1);
  move.to = sk_point (sk_point_column (move.to), sk_point_row (move.to) + 1);
  return sk_game_judge (game, move).refusal == SK_REFUSAL_NONE;
}

static gboolean
refuse_move (SkParser *parser, const Variation *variation, SkSpan word, SkVerdict verdict)
{
  g_autofree char *sentence = sk_verdict_sentence (&verdict, parser->language);
  g_autofree char *reason =
      g_strjoin (" ", sentence,
                 counts_rows_from_zero (parser, word, verdict)
                     ? sk_translate (parser->language, "Rows are counted from 1, not from 0.")
                     : NULL,
                 NULL);

  return refuse (parser, variation,
                 verdict.refusal == SK_REFUSAL_NOT_A_MOVE ? SK_RECORD_ERROR_MALFORMED
                                                          : SK_RECORD_ERROR_ILLEGAL_MOVE,
                 word, reason);
}

static gboolean
refuse_late_move (SkParser *parser, const Variation *variation, SkSpan word, SkResult result)
{
  g_autofree char *ending = sk_result_sentence (result, parser->language);
  g_autofree char *reason =
      g_strjoin (" ", sk_translate (parser->language, "The game was already over."), ending, NULL);

  return refuse (parser, variation, SK_RECORD_ERROR_ILLEGAL_MOVE, word, reason);
}

static gboolean
play (SkParser *parser, Variation *variation, SkMove move, SkSpan word)
{
  SkRecord *record = parser->record;
  const SkRules *rules = sk_game_rules (record->game);
  const SkPosition *position = variation ? &variation->position : sk_game_position (record->game);
  SkResult result = variation ? sk_position_result (position, rules, last_ply (parser, variation))
                              : sk_game_result (record->game);
  SkVerdict verdict = sk_judge (position, rules->steps, move);
  SkNodeId node;

  if (result.reason != SK_ENDING_NONE)
    return refuse_late_move (parser, variation, word, result);
  if (verdict.refusal != SK_REFUSAL_NONE)
    return refuse_move (parser, variation, word, verdict);

  node = sk_tree_add (record, last_node (parser, variation), move,
                      sk_position_is_capture (position, move), variation == NULL);
  if (variation == NULL) {
    parser->node = node;
    sk_game_play (record->game, move);
  } else {
    variation->node = node;
    variation->has_move = TRUE;
    variation->before = variation->position;
    sk_position_play (&variation->position, move);
  }
  return node <= SK_RECORD_MAX_MOVES ||
         sk_parser_fail (parser, SK_RECORD_ERROR_TOO_LARGE, word.start,
                         sk_translate (parser->language,
                                       "A game can have at most %d moves, with its variations."),
                         SK_RECORD_MAX_MOVES);
}

gboolean
sk_parser_play (SkParser *parser, SkMove move, SkSpan word)
{
  return play (parser, NULL, move, word);
}

/* A mark that PGN has no number for, such as "!!!", or that finds no room, is kept as a comment. */
static gboolean
read_marks (SkParser *parser, SkNodeId id, const SkLexeme *lexeme)
{
  SkSpan signs = lexeme->body;
  gsize length = (gsize) (signs.end - signs.start);
  guint8 glyph = (guint8) lexeme->number;

  for (SkMark mark = SK_MARK_GOOD; length > 0 && mark < SK_N_MARKS; mark++)
    if (strlen (sk_mark_text (mark)) == length &&
        !memcmp (sk_mark_text (mark), signs.start, length))
      glyph = (guint8) mark;
  if ((glyph != 0 || length == 0) && sk_node_put_glyph (sk_tree_node (parser->record, id), glyph))
    return TRUE;
  return sk_parser_keep_comment (parser, id, length > 0 ? signs : lexeme->span);
}

/* A number with no full stop could be anything, so it must be the right one. */
static gboolean
is_move_number (const SkLexeme *lexeme, const SkGame *game, int ply)
{
  return lexeme->dotted || lexeme->number == (guint64) sk_move_number (game, ply) ||
         lexeme->number == (guint64) ply + 1;
}

static gboolean
fail_with (SkParser *parser, const char *where, const char *msgid)
{
  return sk_parser_fail (parser, SK_RECORD_ERROR_MALFORMED, where, "%s",
                         sk_translate (parser->language, msgid));
}

static gboolean read_variation (SkParser *parser, const Variation *outer);

static gboolean
read_lexeme (SkParser *parser, Variation *variation)
{
  const SkLexeme *lexeme = parser->lexeme;

  switch (lexeme->kind) {
  case SK_LEXEME_MOVE:
    return play (parser, variation, lexeme->move, lexeme->span) &&
           (lexeme->body.start == lexeme->body.end ||
            read_marks (parser, last_node (parser, variation), lexeme));
  case SK_LEXEME_GLYPH:
    return read_marks (parser, last_node (parser, variation), lexeme);
  case SK_LEXEME_COMMENT:
    return sk_parser_keep_comment (parser, last_node (parser, variation), lexeme->body);
  case SK_LEXEME_OPEN:
    return read_variation (parser, variation);
  case SK_LEXEME_CLOSE:
    return fail_with (parser, lexeme->span.start, N_ ("There is a ) with no variation to close."));
  case SK_LEXEME_BROKEN_COMMENT:
    return fail_with (parser, lexeme->span.start,
                      N_ ("A comment opens with { and is never closed."));
  case SK_LEXEME_BROKEN_TAG:
    return fail_with (parser, lexeme->span.start, N_ ("A tag should look like [White \"name\"]."));
  default:
    return (lexeme->kind == SK_LEXEME_NUMBER &&
            is_move_number (lexeme, parser->record->game, last_ply (parser, variation))) ||
           refuse_move (parser, variation, lexeme->span,
                        (SkVerdict){ .refusal = SK_REFUSAL_NOT_A_MOVE });
  }
}

static gboolean
ends_moves (const SkLexeme *lexeme)
{
  return lexeme->kind == SK_LEXEME_END || lexeme->kind == SK_LEXEME_TAG ||
         sk_lexeme_is_closing (lexeme);
}

/* A variation replaces the move before it. If there is none, it starts from the current position.
 */
static Variation
branch_from (const SkParser *parser, const Variation *outer)
{
  const SkGame *game = parser->record->game;
  Variation variation = { outer ? outer->depth + 1 : 1, parser->lexeme->span.start,
                          last_node (parser, outer) };
  gboolean steps_back = outer ? outer->has_move : variation.node != SK_ROOT;

  if (steps_back)
    variation.node = sk_record_node (parser->record, variation.node)->parent;
  if (outer != NULL)
    variation.position = steps_back ? outer->before : outer->position;
  else
    variation.position = *sk_game_position_at (game, sk_game_ply (game) - steps_back);
  return variation;
}

/* Comments before a variation's first move belong to that move, and are written before it. */
static gboolean
keep_preface (SkParser *parser, const Variation *variation, GArray *preface)
{
  SkNode *node = sk_tree_node (parser->record, variation->node);
  gboolean leads = variation->has_move && node->comments == NULL;

  for (guint i = 0; i < preface->len; i++)
    if (!sk_parser_keep_comment (parser, variation->node, g_array_index (preface, SkSpan, i)))
      return FALSE;
  if (leads && node->comments != NULL)
    node->leading = MIN (node->comments->len, MAX_LEADING);
  g_array_set_size (preface, 0);
  return TRUE;
}

static gboolean
read_variation (SkParser *parser, const Variation *outer)
{
  const SkLexeme *lexeme = parser->lexeme;
  Variation variation = branch_from (parser, outer);
  g_autoptr (GArray) preface = g_array_new (FALSE, FALSE, sizeof (SkSpan));

  if (variation.depth > SK_RECORD_MAX_DEPTH)
    return sk_parser_fail (
        parser, SK_RECORD_ERROR_TOO_LARGE, variation.opening,
        sk_translate (parser->language, "Variations can be nested at most %d deep."),
        SK_RECORD_MAX_DEPTH);

  for (sk_parser_advance (parser); !ends_moves (lexeme); sk_parser_advance (parser)) {
    gboolean closes = lexeme->kind == SK_LEXEME_CLOSE;

    if (lexeme->kind == SK_LEXEME_COMMENT && !variation.has_move) {
      g_array_append_val (preface, lexeme->body);
      continue;
    }
    if (!closes && !read_lexeme (parser, &variation))
      return FALSE;
    if ((closes || variation.has_move) && !keep_preface (parser, &variation, preface))
      return FALSE;
    if (closes)
      return TRUE;
  }
  return fail_with (parser, variation.opening,
                    N_ ("A variation opens with ( and is never closed."));
}

gboolean
sk_parser_take_moves (SkParser *parser)
{
  for (; !ends_moves (parser->lexeme); sk_parser_advance (parser))
    if (!read_lexeme (parser, NULL))
      return FALSE;
  return TRUE;
}
