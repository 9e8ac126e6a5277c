/* One game in the history. Its menu runs actions whose target is the game's id. */
#pragma once

#include <gtk/gtk.h>

#include "core/store/history/history.h"

#define SK_TYPE_HISTORY_ROW (sk_history_row_get_type ())
G_DECLARE_FINAL_TYPE (SkHistoryRow, sk_history_row, SK, HISTORY_ROW, GtkBox)

/* @game must last for as long as the row shows it. */
void sk_history_row_show (SkHistoryRow *self, const SkSummary *game);
const char *sk_history_row_get_id (SkHistoryRow *self);

/* Whether @game has no moves and is listed for its notes, so it opens on the analysis board. */
gboolean sk_summary_is_study (const SkSummary *game);
