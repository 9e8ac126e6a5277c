/* A widget that shows a row of one side's pieces, such as those that a player has captured. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"

#define SK_TYPE_PIECE_ROW (sk_piece_row_get_type ())
G_DECLARE_FINAL_TYPE (SkPieceRow, sk_piece_row, SK, PIECE_ROW, GtkWidget)

/* The pieces are as tall as the widget, which CSS or "height-request" sets, and overlap when it
 * is short of width. */
void sk_piece_row_set (SkPieceRow *self, SkSide side, int count);
