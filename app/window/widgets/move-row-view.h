/* One row of a move list: two moves of the main line as buttons, or part of a variation as running
 * text; and under either, the comment on its last move. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/widgets/move-rows.h"

typedef struct {
  const SkRecord *record;
  SkNodeId current;
  gboolean times;
  const char **grades; /* By ply, for a move with no mark of its own; or NULL */
} SkMoveRowContext;

#define SK_TYPE_MOVE_ROW_VIEW (sk_move_row_view_get_type ())
G_DECLARE_FINAL_TYPE (SkMoveRowView, sk_move_row_view, SK, MOVE_ROW_VIEW, GtkBox)

/* Its buttons activate "moves.node", whose state is the current node. */
void sk_move_row_view_show (SkMoveRowView *self, const SkMoveRow *row,
                            const SkMoveRowContext *context);

/* The move at the given coordinates in the row, or SK_NO_NODE. */
SkNodeId sk_move_row_view_pick (SkMoveRowView *self, double x, double y);
