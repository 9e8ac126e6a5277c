#pragma once

#include <gtk/gtk.h>

/* Fills @box with a card for each SkLevelRecord of @records. */
void sk_show_level_records (GtkFlowBox *box, const GArray *records);
