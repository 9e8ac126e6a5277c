/* One of the engine's lines. Choosing it plays its first move, and it opens to add all of it. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/study-state.h"

#define SK_TYPE_ENGINE_LINE_ROW (sk_engine_line_row_get_type ())
G_DECLARE_FINAL_TYPE (SkEngineLineRow, sk_engine_line_row, SK, ENGINE_LINE_ROW, GtkBox)

SkEngineLineRow *sk_engine_line_row_new (SkStudy *study);

/* @line is from the position in view. A row that is open keeps its line, so that it can be read. */
void sk_engine_line_row_show (SkEngineLineRow *self, const SkLine *line);

/* The position has changed. The text stays until the next line, but cannot be chosen. */
void sk_engine_line_row_forget (SkEngineLineRow *self);
