/* How games end, and who wins. */
#pragma once

#include "core/rules/position.h"

#define SK_MAX_PLIES 20000 /* The longest game */

typedef enum {
  SK_ENDING_NONE,
  SK_ENDING_ALL_CAPTURED,
  SK_ENDING_NO_MOVES,
  SK_ENDING_NO_CAPTURE_LIMIT,
  SK_ENDING_LENGTH_LIMIT,
  SK_ENDING_AGREED_COUNT,
  SK_ENDING_RESIGNED,
  SK_ENDING_TIMEOUT,
  SK_ENDING_ABANDONED,
  SK_ENDING_ABORTED,
  SK_ENDING_NO_SHOW,
  SK_ENDING_FORFEIT,
  SK_ENDING_ADJUDICATED,
  SK_N_ENDINGS,
} SkEnding;

/* What an ending means, to every part of the program. The texts for players are msgids. */
typedef struct {
  const char *code;          /* In records, JSON and the archive */
  const char *sentence;      /* %s is the loser */
  gboolean on_board;         /* The position decides it */
  gboolean counted;          /* The pieces are counted, and the side with more wins */
  gboolean gives_up;         /* Until both sides have moved, the game is aborted instead */
  const char *void_headline; /* Set if, with no winner, it is not a draw */
  const char *void_sentence; /* For that case, if it needs a sentence of its own */
} SkEndingInfo;

extern const SkEndingInfo sk_endings[SK_N_ENDINGS];

typedef struct {
  SkEnding reason; /* SK_ENDING_NONE while play goes on */
  SkSide winner;   /* SK_NOBODY in play, for a draw, if aborted, and if neither side came */
} SkResult;

/* The side with more pieces, or SK_NOBODY. */
SkSide sk_count_winner (const SkPosition *position);

/* The ending, if any, that the board decides at @position, reached after @ply plies. */
SkResult sk_position_result (const SkPosition *position, const SkRules *rules, int ply);

/* The result of an ending that the board does not decide. @loser is ignored for a count and for an
 * aborted game; SK_NOBODY makes a draw. */
SkResult sk_position_ended (const SkPosition *position, SkEnding reason, SkSide loser);

/* Plies with no capture still to go before the automatic count, or -1 when it is off. */
int sk_plies_to_count (const SkPosition *position, const SkRules *rules);

static inline gboolean
sk_result_equal (SkResult a, SkResult b)
{
  return a.reason == b.reason && a.winner == b.winner;
}

/* Whether the game is over with neither a winner nor a draw: it was called off, or neither side
 * came and both lose. */
static inline gboolean
sk_result_is_void (SkResult result)
{
  return result.winner == SK_NOBODY && sk_endings[result.reason].void_headline != NULL;
}

/* Whether a referee may give this result to any game, however it ended. */
static inline gboolean
sk_result_is_ruling (SkResult result)
{
  return result.reason == SK_ENDING_ADJUDICATED || sk_result_is_void (result);
}
