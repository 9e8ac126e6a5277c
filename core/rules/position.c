#include "core/rules/position.h"

SkPosition
sk_position_empty (int size)
{
  return (SkPosition){ .board = sk_board_get (size), .turn = SK_WHITE };
}

SkPosition
sk_position_start (int size)
{
  SkPosition position = sk_position_empty (size);

  for (int i = 0; i < position.board->pieces_a_side; i++) {
    sk_position_toggle (&position, sk_point (i % size, i / size), SK_WHITE);
    sk_position_toggle (&position, sk_point (i % size, size - 1 - i / size), SK_BLACK);
  }
  return position;
}

void
sk_position_put (SkPosition *position, SkPoint point, SkSide side)
{
  SkSide present;

  g_return_if_fail (sk_board_has_point (position->board, point));

  present = sk_position_side_at (position, point);
  if (present != SK_NOBODY)
    sk_position_toggle (position, point, present);
  if (side != SK_NOBODY)
    sk_position_toggle (position, point, side);
}

gboolean
sk_position_equal (const SkPosition *a, const SkPosition *b)
{
  return a->board == b->board && a->turn == b->turn && a->quiet_plies == b->quiet_plies &&
         a->pieces[SK_WHITE] == b->pieces[SK_WHITE] && a->pieces[SK_BLACK] == b->pieces[SK_BLACK];
}

gboolean
sk_position_is_consistent (const SkPosition *position)
{
  SkPosition rebuilt = { .board = position->board };

  if (position->pieces[SK_WHITE] & position->pieces[SK_BLACK])
    return FALSE;
  if (sk_position_occupied (position) & ~position->board->points)
    return FALSE;
  for (guint64 left = sk_position_occupied (position); left;) {
    SkPoint point = sk_points_pop (&left);

    sk_position_toggle (&rebuilt, point, sk_position_side_at (position, point));
  }
  return memcmp (rebuilt.rings, position->rings, sizeof rebuilt.rings) == 0;
}
