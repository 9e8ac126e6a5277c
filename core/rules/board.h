/* The fixed shape of a board: its points and the circuits that run through them. */
#pragma once

#include "core/rules/variant.h"

/* A point is row * 8 + column on both boards, so that one bitboard layout serves both. */
typedef guint8 SkPoint;

#define SK_MAX_SIZE 8
#define SK_MAX_POINTS 64
#define SK_MAX_CIRCUITS 3
#define SK_NO_POINT ((SkPoint) 0xff)

/* A circuit is a ring of four straight lines joined by loops. Each line takes eight slots, of which
 * 6×6 uses six. So a ring is a 32-bit word, and going round it is a rotation. */
#define SK_RING_LINES 4
#define SK_LINE_SLOTS 8
#define SK_RING_SLOTS 32

typedef struct {
  /* One word more than there are circuits, so that an update is one vector XOR. */
  guint32 circuit[SK_MAX_CIRCUITS + 1];
} SkRings;

typedef struct {
  int size;
  int circuits; /* Circuit 0 has the smallest loops */
  int pieces_a_side;
  guint64 points;
  guint64 neighbours[SK_MAX_POINTS];
  SkRings slots[SK_MAX_POINTS]; /* A point has two slots in a ring that crosses itself there */
  SkPoint point_at[SK_MAX_CIRCUITS][SK_RING_SLOTS]; /* SK_NO_POINT in an unused slot */
} SkBoard;

/* @size is that of a variant. The board lives as long as the program. */
const SkBoard *sk_board_get (int size);

static inline SkPoint
sk_point (int column, int row)
{
  return (SkPoint) (row * SK_MAX_SIZE + column);
}

static inline int
sk_point_column (SkPoint point)
{
  return point % SK_MAX_SIZE;
}

static inline int
sk_point_row (SkPoint point)
{
  return point / SK_MAX_SIZE;
}

static inline guint64
sk_point_bit (SkPoint point)
{
  return G_GUINT64_CONSTANT (1) << point;
}

/* Removes the lowest point from a set that is not empty, and returns it. */
static inline SkPoint
sk_points_pop (guint64 *points)
{
  SkPoint lowest = (SkPoint) __builtin_ctzll (*points);

  *points &= *points - 1;
  return lowest;
}

static inline gboolean
sk_board_has_point (const SkBoard *board, SkPoint point)
{
  return point < SK_MAX_POINTS && (board->points & sk_point_bit (point)) != 0;
}
