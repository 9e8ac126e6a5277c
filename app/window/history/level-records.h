#pragma once

#include <gtk/gtk.h>

/* Fills @box with a card for each SkLevelRecord of @records. */
void sk_show_level_records (GtkBox *box, const GArray *records);
