/* One row of a move list: two moves of the main line as buttons, or part of a variation as running
 * text; and under either, the comment on its last move. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/moves/move-list-layout.h"
#include "core/coach/review.h"

typedef struct {
  const SkRecord *record;
  SkNodeId current;
  gboolean times;
  const SkReview *review; /* Its grade is shown for a move with no mark of its own; or NULL */
} SkMoveRowContext;

#define SK_TYPE_MOVE_LIST_ROW (sk_move_list_row_get_type ())
G_DECLARE_FINAL_TYPE (SkMoveListRow, sk_move_list_row, SK, MOVE_LIST_ROW, GtkBox)

/* Its buttons activate "moves.node", whose state is the current node. */
void sk_move_list_row_show (SkMoveListRow *self, const SkMoveRow *row,
                            const SkMoveRowContext *context);

/* The move at the given coordinates in the row, or SK_NO_NODE. */
SkNodeId sk_move_list_row_pick (SkMoveListRow *self, double x, double y);
