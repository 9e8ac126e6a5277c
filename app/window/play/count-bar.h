/* The bar that shows how near the automatic count is, and who would win it. */
#pragma once

#include <gtk/gtk.h>

#include "core/table/table.h"

#define SK_TYPE_COUNT_BAR (sk_count_bar_get_type ())
G_DECLARE_FINAL_TYPE (SkCountBar, sk_count_bar, SK, COUNT_BAR, GtkBox)

/* It is visible only when @ply is the latest of a game in play, and the count is close. */
void sk_count_bar_update (SkCountBar *self, SkTable *table, int ply);

/* Its text for a screen reader. That is "" until the count is near, or it would be read at every
 * move. */
const char *sk_count_bar_get_speech (SkCountBar *self);
