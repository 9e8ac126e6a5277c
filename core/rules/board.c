#include "core/rules/board.h"

static void
lay_point (SkBoard *board, int column, int row)
{
  SkPoint point = sk_point (column, row);

  board->points |= sk_point_bit (point);
  for (int r = MAX (row - 1, 0); r <= MIN (row + 1, board->size - 1); r++)
    for (int c = MAX (column - 1, 0); c <= MIN (column + 1, board->size - 1); c++)
      board->neighbours[point] |= sk_point_bit (sk_point (c, r));
  board->neighbours[point] &= ~sk_point_bit (point);
}

/* The lines of every ring run right, up, left and down, in that order. */
static void
lay_circuit (SkBoard *board, int circuit)
{
  int last = board->size - 1;
  int near = circuit + 1;
  int far = last - near;

  memset (board->point_at[circuit], SK_NO_POINT, SK_RING_SLOTS);
  for (int along = 0; along <= last; along++) {
    const SkPoint on_line[SK_RING_LINES] = {
      sk_point (along, near),
      sk_point (far, along),
      sk_point (last - along, far),
      sk_point (near, last - along),
    };

    for (int line = 0; line < SK_RING_LINES; line++) {
      int slot = line * SK_LINE_SLOTS + along;

      board->point_at[circuit][slot] = on_line[line];
      board->slots[on_line[line]].circuit[circuit] |= 1U << slot;
    }
  }
}

static SkBoard *
board_new (int size)
{
  SkBoard *board = g_new0 (SkBoard, 1);

  board->size = size;
  board->circuits = size / 2 - 1;
  board->pieces_a_side = size * (size / 2 - 1);
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      lay_point (board, column, row);
  for (int circuit = 0; circuit < board->circuits; circuit++)
    lay_circuit (board, circuit);
  return board;
}

const SkBoard *
sk_board_get (int size)
{
  static SkBoard *boards[SK_MAX_SIZE + 1];

  g_assert (sk_size_is_valid (size));
  if (g_once_init_enter (&boards[size]))
    g_once_init_leave (&boards[size], board_new (size));
  return boards[size];
}
