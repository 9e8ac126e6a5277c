/* The state of parsing one game. A function that returns FALSE has set the error. */
#pragma once

#include "core/record/lexer.h"
#include "core/record/stated-result.h"
#include "core/record/text-decoder.h"
#include "core/record/tree.h"

typedef enum {
  SK_TAG_WHITE,
  SK_TAG_BLACK,
  SK_TAG_DATE,
  SK_TAG_SIZE,
  SK_TAG_STEPS,
  SK_TAG_COUNT_AFTER,
  SK_TAG_POSITION,
  SK_TAG_FEN,
  SK_TAG_RESULT,
  SK_TAG_TERMINATION,
  SK_N_TAGS,
} SkKnownTag;

/* Every "where" is a pointer into the source's text. */
typedef struct {
  SkSource *source;
  SkLexeme *lexeme; /* The next one */
  gboolean saw_end; /* It reached the end of the buffer, so more text could change the result */
  SkLanguage language;
  GError **error;
  SkRecord *record; /* It has no game until the tags are read */
  SkNodeId node;    /* The game's last move so far */
  int n_notes;
  char *values[SK_N_TAGS];
  const char *tags_at[SK_N_TAGS];
  SkStatedResult stated;
  const char *stated_at;
} SkParser;

gboolean sk_parser_fail (SkParser *parser, SkRecordError code, const char *where,
                         const char *format, ...) G_GNUC_PRINTF (4, 5);

/* The start of @span, fit to be shown in a message. */
char *sk_span_quote (SkSpan span);

gboolean sk_parser_has_room_for_note (SkParser *parser, const char *where);
gboolean sk_parser_keep_comment (SkParser *parser, SkNodeId node, SkSpan span);
gboolean sk_parser_state_score (SkParser *parser, const char *score, const char *where);

/* The first lexeme of @text. Lines that start with "%" are skipped, as in PGN. */
SkLexeme sk_parser_scan (SkParser *parser, const char *text);
void sk_parser_advance (SkParser *parser);

/* Fails with a message that gives the number of the move after @ply, and quotes @word. */
gboolean sk_parser_fail_at_move (SkParser *parser, SkRecordError code, int ply, SkSpan word,
                                 const char *reason);

/* Plays @move, which was written as @word, in the game. */
gboolean sk_parser_play (SkParser *parser, SkMove move, SkSpan word);

/* Reads moves, notes and variations, up to a closing, a tag or the end. */
gboolean sk_parser_take_moves (SkParser *parser);

/* Tags are collected first and interpreted afterwards, since they come in any order. @rules are the
 * defaults. */
gboolean sk_parser_take_tag (SkParser *parser, const SkLexeme *lexeme);
gboolean sk_parser_start_game (SkParser *parser, SkRules rules);
gboolean sk_parser_take_result_tags (SkParser *parser);

/* Ends the game as its tags and closing say. FALSE, with no error, if the board disagrees. */
gboolean sk_parser_apply_result (SkParser *parser);
void sk_parser_take_names_and_date (SkParser *parser);
