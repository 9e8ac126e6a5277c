/* The ways to turn a board over or round without changing the game. */
#pragma once

#include "core/rules/position.h"

/* A symmetry is any combination of these, so 0 changes nothing. */
enum {
  SK_MIRROR_COLUMNS = 1, /* Swaps left and right */
  SK_MIRROR_ROWS = 2,
  SK_TRANSPOSE = 4,
  SK_N_SYMMETRIES = 8,
};

/* Whether @symmetry leaves the game the same. If pieces only step forward, the rows must be
 * mirrored exactly when the colours are swapped. */
static inline gboolean
sk_symmetry_holds (int symmetry, SkSteps steps, gboolean swaps_colours)
{
  return steps == SK_STEPS_ANY ||
         (symmetry & ~SK_MIRROR_COLUMNS) == (swaps_colours ? SK_MIRROR_ROWS : 0);
}

/* The symmetries below this number hold without swapping the colours. */
static inline int
sk_count_symmetries (SkSteps steps)
{
  return steps == SK_STEPS_ANY ? SK_N_SYMMETRIES : 2;
}

static inline SkPoint
sk_symmetry_point (int symmetry, int size, SkPoint point)
{
  int column =
      symmetry & SK_MIRROR_COLUMNS ? size - 1 - sk_point_column (point) : sk_point_column (point);
  int row = symmetry & SK_MIRROR_ROWS ? size - 1 - sk_point_row (point) : sk_point_row (point);

  return symmetry & SK_TRANSPOSE ? sk_point (row, column) : sk_point (column, row);
}

static inline SkMove
sk_symmetry_move (int symmetry, int size, SkMove move)
{
  return (SkMove){ sk_symmetry_point (symmetry, size, move.from),
                   sk_symmetry_point (symmetry, size, move.to) };
}

static inline guint64
sk_symmetry_points (int symmetry, int size, guint64 points)
{
  guint64 image = 0;

  while (points)
    image |= sk_point_bit (sk_symmetry_point (symmetry, size, sk_points_pop (&points)));
  return image;
}

/* The pieces of @owner as the side to move sees them, with its own first row at the bottom. */
static inline guint64
sk_pieces_in_view (const SkPosition *position, SkSide owner)
{
  return sk_symmetry_points (position->turn == SK_WHITE ? 0 : SK_MIRROR_ROWS, position->board->size,
                             position->pieces[owner]);
}
