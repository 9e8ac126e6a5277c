/* A line chart of one number for each game, with the oldest first. */
#pragma once

#include <gtk/gtk.h>

/* Copies @values. The scale's ends are multiples of @step. Returns NULL for under two values. */
GtkWidget *sk_trend_chart_new (const int *values, guint count, int step);
