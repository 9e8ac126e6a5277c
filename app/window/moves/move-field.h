/* The field in which a move is typed. It is out of sight until a column's letter is typed anywhere
 * in the window, and then until Enter or Escape, which give the focus back to the board.
 *
 * Signals:
 *   typed (const char *text)   Enter was pressed. */
#pragma once

#include <adwaita.h>

#define SK_TYPE_MOVE_FIELD (sk_move_field_get_type ())
G_DECLARE_FINAL_TYPE (SkMoveField, sk_move_field, SK, MOVE_FIELD, AdwBin)
