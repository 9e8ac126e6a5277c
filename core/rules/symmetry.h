/* The ways to turn a board over or round without changing the game. */
#pragma once

#include "core/rules/position.h"

/* Symmetry 0 changes nothing and 1 swaps left and right. The rest change which way is forward. */
static inline int
sk_count_symmetries (SkSteps steps)
{
  return steps == SK_STEPS_ANY ? 8 : 2;
}

static inline SkPoint
sk_symmetry_point (int symmetry, int size, SkPoint point)
{
  int column = symmetry & 1 ? size - 1 - sk_point_column (point) : sk_point_column (point);
  int row = symmetry & 2 ? size - 1 - sk_point_row (point) : sk_point_row (point);

  return symmetry & 4 ? sk_point (row, column) : sk_point (column, row);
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
  return sk_symmetry_points (position->turn == SK_WHITE ? 0 : 2, position->board->size,
                             position->pieces[owner]);
}
