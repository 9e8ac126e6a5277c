/* One game in the history. Its menu runs actions whose target is the game's id. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/progress-model.h"

#define SK_TYPE_HISTORY_ROW (sk_history_row_get_type ())
G_DECLARE_FINAL_TYPE (SkHistoryRow, sk_history_row, SK, HISTORY_ROW, GtkBox)

GtkWidget *sk_history_row_new (SkProgressModel *progress_model);

/* @game must last until the row is given another, or NULL. */
void sk_history_row_show (SkHistoryRow *self, const SkSummary *game);
const char *sk_history_row_get_id (SkHistoryRow *self);

/* Whether @game has no moves and is listed for its notes, so it opens in Study. */
gboolean sk_summary_is_study (const SkSummary *game);
