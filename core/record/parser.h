/* One game while the record reader is at work on it. What returns FALSE has set the error. */
#pragma once

#include "core/record/lexer.h"
#include "core/record/source.h"
#include "core/record/stated-result.h"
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

/* A place is a pointer into the text. */
typedef struct {
  SkSource *source;
  SkLexeme *lexeme; /* The next one */
  gboolean saw_end; /* Whether more text might have made it read otherwise */
  SkLanguage language;
  GError **error;
  SkRecord *record; /* It has no game until the tags are read */
  SkNodeId node;    /* The game's last move so far */
  int n_notes;
  char *values[SK_N_TAGS];
  const char *places[SK_N_TAGS];
  SkClaim claim;
  const char *claim_place;
} SkReading;

gboolean sk_reading_fail (SkReading *reading, SkRecordError code, const char *place,
                          const char *format, ...) G_GNUC_PRINTF (4, 5);

/* The start of @span, fit to be shown in a message. */
char *sk_span_quote (SkSpan span);

gboolean sk_reading_has_room_for_note (SkReading *reading, const char *place);
gboolean sk_reading_keep_comment (SkReading *reading, SkNodeId node, SkSpan span);
gboolean sk_reading_claim_score (SkReading *reading, const char *score, const char *place);

/* The first lexeme of @text that is not on a line for programs, which starts with "%". */
SkLexeme sk_reading_scan (SkReading *reading, const char *text);
void sk_reading_advance (SkReading *reading);

/* Fails with the number of the move that would follow @ply, and the @word that stands for it. */
gboolean sk_reading_fail_at_move (SkReading *reading, SkRecordError code, int ply, SkSpan word,
                                  const char *reason);

/* Plays @move, which was written as @word, in the game. */
gboolean sk_reading_play (SkReading *reading, SkMove move, SkSpan word);

/* Reads moves, notes and variations, up to a closing, a tag or the end. */
gboolean sk_reading_take_moves (SkReading *reading);

/* Tags are gathered first and understood afterwards, since they come in any order. @rules stand
 * where the tags are silent. */
gboolean sk_reading_take_tag (SkReading *reading, const SkLexeme *lexeme);
gboolean sk_reading_start_game (SkReading *reading, SkRules rules);
gboolean sk_reading_claim_from_tags (SkReading *reading);

/* Ends the game as its tags and closing say. FALSE, with no error, if the board disagrees. */
gboolean sk_reading_settle_claim (SkReading *reading);
void sk_reading_take_names_and_date (SkReading *reading);
