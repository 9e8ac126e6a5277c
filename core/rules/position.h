/* Where the pieces stand and whose turn it is. A plain value: copy it freely. */
#pragma once

#include "core/rules/board.h"
#include "core/rules/rule-settings.h"

/* Several routes to one target are one move, so a move is just its two ends. */
typedef struct {
  SkPoint from, to;
} SkMove;

#define SK_NO_MOVE ((SkMove){ SK_NO_POINT, SK_NO_POINT })

typedef struct {
  /* Each side's pieces are stored twice: as a bitboard for steps, and as ring slots for captures.
   */
  guint64 pieces[2];
  SkRings rings[2];
  const SkBoard *board;
  SkSide turn;
  int quiet_plies; /* Since the last capture */
} SkPosition;

/* An empty board with White to move. */
SkPosition sk_position_empty (int size);
SkPosition sk_position_start (int size);

/* Puts a piece of @side on @point in place of whatever is there; SK_NOBODY clears it. */
void sk_position_put (SkPosition *position, SkPoint point, SkSide side);

gboolean sk_position_equal (const SkPosition *a, const SkPosition *b);

/* Whether the rings match the bitboards. For assertions. */
gboolean sk_position_is_consistent (const SkPosition *position);

static inline gboolean
sk_move_equal (SkMove a, SkMove b)
{
  return a.from == b.from && a.to == b.to;
}

static inline guint64
sk_position_occupied (const SkPosition *position)
{
  return position->pieces[SK_WHITE] | position->pieces[SK_BLACK];
}

static inline SkSide
sk_position_side_at (const SkPosition *position, SkPoint point)
{
  if (position->pieces[SK_WHITE] & sk_point_bit (point))
    return SK_WHITE;
  return (position->pieces[SK_BLACK] & sk_point_bit (point)) ? SK_BLACK : SK_NOBODY;
}

static inline int
sk_position_count (const SkPosition *position, SkSide side)
{
  return __builtin_popcountll (position->pieces[side]);
}

/* How many more pieces @side has than the other. */
static inline int
sk_position_lead (const SkPosition *position, SkSide side)
{
  return sk_position_count (position, side) - sk_position_count (position, sk_side_other (side));
}

/* @position is the one before @move. */
static inline gboolean
sk_position_is_capture (const SkPosition *position, SkMove move)
{
  return (position->pieces[sk_side_other (position->turn)] & sk_point_bit (move.to)) != 0;
}

static inline void
sk_position_toggle (SkPosition *position, SkPoint point, SkSide side)
{
  SkRings slots = position->board->slots[point];

  position->pieces[side] ^= sk_point_bit (point);
  for (gsize i = 0; i < G_N_ELEMENTS (slots.circuit); i++)
    position->rings[side].circuit[i] ^= slots.circuit[i];
}

/* @move must be legal. */
static inline void
sk_position_play (SkPosition *position, SkMove move)
{
  SkSide mover = position->turn;

  position->quiet_plies++;
  if (sk_position_is_capture (position, move)) {
    sk_position_toggle (position, move.to, sk_side_other (mover));
    position->quiet_plies = 0;
  }
  sk_position_toggle (position, move.from, mover);
  sk_position_toggle (position, move.to, mover);
  position->turn = sk_side_other (mover);
}

static inline SkPosition
sk_position_after (const SkPosition *position, SkMove move)
{
  SkPosition after = *position;

  sk_position_play (&after, move);
  return after;
}
