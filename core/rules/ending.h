/* How games end, and who wins. */
#pragma once

#include "core/rules/position.h"

typedef enum {
  SK_ENDING_NONE,
  /* Decided by the board, and tested in this order */
  SK_ENDING_ALL_CAPTURED,
  SK_ENDING_NO_MOVES,
  SK_ENDING_NO_CAPTURE_LIMIT,
  SK_ENDING_LENGTH_LIMIT,
  /* Decided at the table */
  SK_ENDING_AGREED_COUNT,
  SK_ENDING_RESIGNED,
  SK_ENDING_TIMEOUT,
  SK_ENDING_ABANDONED,
  SK_ENDING_ABORTED,
  /* Decided by a referee */
  SK_ENDING_NO_SHOW,
  SK_ENDING_FORFEIT,
  SK_ENDING_ADJUDICATED,
  SK_N_ENDINGS,
} SkEnding;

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
sk_ending_is_on_board (SkEnding reason)
{
  return reason >= SK_ENDING_ALL_CAPTURED && reason <= SK_ENDING_LENGTH_LIMIT;
}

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
  return result.winner == SK_NOBODY &&
         (result.reason == SK_ENDING_ABORTED || result.reason == SK_ENDING_NO_SHOW);
}

/* Whether a referee may give it to any game, however that has ended. */
static inline gboolean
sk_result_is_ruling (SkResult result)
{
  return result.reason == SK_ENDING_ADJUDICATED || sk_result_is_void (result);
}
