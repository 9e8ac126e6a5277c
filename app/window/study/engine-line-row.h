/* A row that shows one of the engine's lines. Pressing it plays the first move. The button at its
 * end opens a popover, to read or add the whole line.
 *
 * Signals:
 *   chosen (const SkMove *moves, int n_moves) */
#pragma once

#include <gtk/gtk.h>

#include "core/engine/search.h"

#define SK_TYPE_ENGINE_LINE_ROW (sk_engine_line_row_get_type ())
G_DECLARE_FINAL_TYPE (SkEngineLineRow, sk_engine_line_row, SK, ENGINE_LINE_ROW, GtkBox)

/* @line starts after @ply plies of @game. This does nothing while the popover is open. */
void sk_engine_line_row_show (SkEngineLineRow *self, const SkLine *line, const SkGame *game,
                              int ply);

/* Call this when the position changes. The text stays, to avoid flicker, but plays nothing. */
void sk_engine_line_row_forget (SkEngineLineRow *self);
